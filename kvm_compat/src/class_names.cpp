// Java's names for the library's classes, for `getClass` and `forName`.

#include <kvm/cldc.hpp>

namespace kvm {

KVM_CLASS_NAMED(Bitmap, "com.sun.kjava.Bitmap");
KVM_CLASS_NAMED(Button, "com.sun.kjava.Button");
KVM_CLASS_NAMED(Caret, "com.sun.kjava.Caret");
KVM_CLASS_NAMED(CheckBox, "com.sun.kjava.CheckBox");
KVM_CLASS_NAMED(Database, "com.sun.kjava.Database");
KVM_CLASS_NAMED(Dialog, "com.sun.kjava.Dialog");
KVM_INTERFACE_NAMED(DialogOwner, "com.sun.kjava.DialogOwner");
KVM_CLASS_NAMED(Graphics, "com.sun.kjava.Graphics");
KVM_CLASS_NAMED(HelpDisplay, "com.sun.kjava.HelpDisplay");
KVM_CLASS_NAMED(IntVector, "com.sun.kjava.IntVector");
KVM_CLASS_NAMED(List, "com.sun.kjava.List");
KVM_CLASS_NAMED(RadioButton, "com.sun.kjava.RadioButton");
KVM_CLASS_NAMED(RadioGroup, "com.sun.kjava.RadioGroup");
KVM_INTERFACE_NAMED(ScrollOwner, "com.sun.kjava.ScrollOwner");
KVM_CLASS_NAMED(ScrollTextArea, "com.sun.kjava.ScrollTextArea");
KVM_CLASS_NAMED(ScrollTextBox, "com.sun.kjava.ScrollTextBox");
KVM_CLASS_NAMED(SelectScrollTextBox, "com.sun.kjava.SelectScrollTextBox");
KVM_CLASS_NAMED(Slider, "com.sun.kjava.Slider");
KVM_CLASS_NAMED(Spotlet, "com.sun.kjava.Spotlet");
KVM_CLASS_NAMED(TextBox, "com.sun.kjava.TextBox");
KVM_CLASS_NAMED(TextField, "com.sun.kjava.TextField");
KVM_CLASS_NAMED(ValueSelector, "com.sun.kjava.ValueSelector");
KVM_CLASS_NAMED(VerticalScrollBar, "com.sun.kjava.VerticalScrollBar");

KVM_CLASS_NAMED(ByteArrayInputStream, "java.io.ByteArrayInputStream");
KVM_CLASS_NAMED(ByteArrayOutputStream, "java.io.ByteArrayOutputStream");
KVM_INTERFACE_NAMED(DataInput, "java.io.DataInput");
KVM_CLASS_NAMED(DataInputStream, "java.io.DataInputStream");
KVM_INTERFACE_NAMED(DataOutput, "java.io.DataOutput");
KVM_CLASS_NAMED(DataOutputStream, "java.io.DataOutputStream");
KVM_CLASS_NAMED(EOFException, "java.io.EOFException");
KVM_CLASS_NAMED(IOException, "java.io.IOException");
KVM_CLASS_NAMED(InputStream, "java.io.InputStream");
KVM_CLASS_NAMED(InputStreamReader, "java.io.InputStreamReader");
KVM_CLASS_NAMED(InterruptedIOException, "java.io.InterruptedIOException");
KVM_CLASS_NAMED(OutputStream, "java.io.OutputStream");
KVM_CLASS_NAMED(OutputStreamWriter, "java.io.OutputStreamWriter");
KVM_CLASS_NAMED(PrintStream::Body, "java.io.PrintStream");
KVM_CLASS_NAMED(Reader, "java.io.Reader");
KVM_CLASS_NAMED(UTFDataFormatException, "java.io.UTFDataFormatException");
KVM_CLASS_NAMED(UnsupportedEncodingException, "java.io.UnsupportedEncodingException");
KVM_CLASS_NAMED(Writer, "java.io.Writer");

KVM_CLASS_NAMED(ArithmeticException, "java.lang.ArithmeticException");
KVM_CLASS_NAMED(ArrayIndexOutOfBoundsException, "java.lang.ArrayIndexOutOfBoundsException");
KVM_CLASS_NAMED(ArrayStoreException, "java.lang.ArrayStoreException");
KVM_CLASS_NAMED(Boolean, "java.lang.Boolean");
KVM_CLASS_NAMED(Byte, "java.lang.Byte");
KVM_CLASS_NAMED(Character, "java.lang.Character");
KVM_CLASS_NAMED(Class, "java.lang.Class");
KVM_CLASS_NAMED(ClassCastException, "java.lang.ClassCastException");
KVM_CLASS_NAMED(ClassNotFoundException, "java.lang.ClassNotFoundException");
KVM_CLASS_NAMED(Error, "java.lang.Error");
KVM_CLASS_NAMED(Exception, "java.lang.Exception");
KVM_CLASS_NAMED(IllegalAccessException, "java.lang.IllegalAccessException");
KVM_CLASS_NAMED(IllegalArgumentException, "java.lang.IllegalArgumentException");
KVM_CLASS_NAMED(IllegalMonitorStateException, "java.lang.IllegalMonitorStateException");
KVM_CLASS_NAMED(IllegalThreadStateException, "java.lang.IllegalThreadStateException");
KVM_CLASS_NAMED(IndexOutOfBoundsException, "java.lang.IndexOutOfBoundsException");
KVM_CLASS_NAMED(InstantiationException, "java.lang.InstantiationException");
KVM_CLASS_NAMED(Integer, "java.lang.Integer");
KVM_CLASS_NAMED(InterruptedException, "java.lang.InterruptedException");
KVM_CLASS_NAMED(Long, "java.lang.Long");
KVM_CLASS_NAMED(Math, "java.lang.Math");
KVM_CLASS_NAMED(NegativeArraySizeException, "java.lang.NegativeArraySizeException");
KVM_CLASS_NAMED(NullPointerException, "java.lang.NullPointerException");
KVM_CLASS_NAMED(NumberFormatException, "java.lang.NumberFormatException");
KVM_CLASS_NAMED(Object, "java.lang.Object");
KVM_CLASS_NAMED(OutOfMemoryError, "java.lang.OutOfMemoryError");
KVM_INTERFACE_NAMED(Runnable, "java.lang.Runnable");
KVM_CLASS_NAMED(Runtime, "java.lang.Runtime");
KVM_CLASS_NAMED(RuntimeException, "java.lang.RuntimeException");
KVM_CLASS_NAMED(SecurityException, "java.lang.SecurityException");
KVM_CLASS_NAMED(Short, "java.lang.Short");
KVM_CLASS_NAMED(String, "java.lang.String");
KVM_CLASS_NAMED(StringBuffer, "java.lang.StringBuffer");
KVM_CLASS_NAMED(StringIndexOutOfBoundsException, "java.lang.StringIndexOutOfBoundsException");
KVM_CLASS_NAMED(System, "java.lang.System");
KVM_CLASS_NAMED(Thread, "java.lang.Thread");
KVM_CLASS_NAMED(Throwable, "java.lang.Throwable");
KVM_CLASS_NAMED(VirtualMachineError, "java.lang.VirtualMachineError");

KVM_CLASS_NAMED(Calendar, "java.util.Calendar");
KVM_CLASS_NAMED(Date, "java.util.Date");
KVM_CLASS_NAMED(EmptyStackException, "java.util.EmptyStackException");
KVM_INTERFACE_NAMED(Enumeration::Body, "java.util.Enumeration");
KVM_CLASS_NAMED(Hashtable::Body, "java.util.Hashtable");
KVM_CLASS_NAMED(NoSuchElementException, "java.util.NoSuchElementException");
KVM_CLASS_NAMED(Random::Body, "java.util.Random");
KVM_CLASS_NAMED(Stack::Body, "java.util.Stack");
KVM_CLASS_NAMED(TimeZone, "java.util.TimeZone");
KVM_CLASS_NAMED(Vector::Body, "java.util.Vector");

KVM_INTERFACE_NAMED(Connection, "javax.microedition.io.Connection");
KVM_CLASS_NAMED(ConnectionNotFoundException, "javax.microedition.io.ConnectionNotFoundException");
KVM_CLASS_NAMED(Connector, "javax.microedition.io.Connector");
KVM_INTERFACE_NAMED(ContentConnection, "javax.microedition.io.ContentConnection");
KVM_INTERFACE_NAMED(Datagram, "javax.microedition.io.Datagram");
KVM_INTERFACE_NAMED(DatagramConnection, "javax.microedition.io.DatagramConnection");
KVM_INTERFACE_NAMED(InputConnection, "javax.microedition.io.InputConnection");
KVM_INTERFACE_NAMED(OutputConnection, "javax.microedition.io.OutputConnection");
KVM_INTERFACE_NAMED(StreamConnection, "javax.microedition.io.StreamConnection");
KVM_INTERFACE_NAMED(StreamConnectionNotifier, "javax.microedition.io.StreamConnectionNotifier");

} // namespace kvm
