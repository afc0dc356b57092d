#pragma once

// java.util's Date, Calendar and TimeZone, which are objects. The device's clock keeps no zone, so
// the default is GMT on every host.

#include <kvm/references.hpp>
#include <kvm/string.hpp>

namespace kvm {

/// A moment, in milliseconds from 1970.
class Date : public virtual Object {
public:
    /// Now, by the device's clock.
    Date();
    explicit Date(std::int64_t millis) : millis_(millis) {}

    virtual std::int64_t getTime() { return millis_; }
    virtual void setTime(std::int64_t millis) { millis_ = millis; }

    bool equals(Ref<Object> other) override;
    int hashCode() override;
    /// "Thu Jan 01 00:00:00 GMT 1970"
    String toString() override;

private:
    std::int64_t millis_;
};

class TimeZone : public virtual Object {
public:
    static Ref<TimeZone> getDefault();
    /// GMT for a name that it does not know.
    static Ref<TimeZone> getTimeZone(const String& id);
    /// "GMT" and "UTC".
    static Array<String> getAvailableIDs();

    virtual String getID() { return nullptr; }
    /// In milliseconds, to be added to GMT. `era` is 1 for AD, and `millis` counts from midnight in
    /// standard time.
    virtual int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) = 0;
    virtual int getRawOffset() = 0;
    virtual bool useDaylightTime() = 0;
};

/// Gregorian from 15 October 1582, and Julian before. A field that is set out of its range carries
/// over into the next, when the time is next read.
class Calendar : public virtual Object {
public:
    static constexpr int YEAR = 1, MONTH = 2, DATE = 5, DAY_OF_MONTH = 5, DAY_OF_WEEK = 7;
    static constexpr int AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13;
    static constexpr int MILLISECOND = 14;
    static constexpr int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5;
    static constexpr int FRIDAY = 6, SATURDAY = 7;
    static constexpr int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5;
    static constexpr int JULY = 6, AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10;
    static constexpr int DECEMBER = 11;
    static constexpr int AM = 0, PM = 1;

    /// Both are set to now.
    static Ref<Calendar> getInstance();
    static Ref<Calendar> getInstance(const Ref<TimeZone>& zone);

    /// Both throw ArrayIndexOutOfBoundsException for a number that is no field. Setting DAY_OF_WEEK
    /// does nothing.
    int get(int field, Site site = Site::here());
    void set(int field, int value, Site site = Site::here());
    Ref<Date> getTime() { return make<Date>(getTimeInMillis()); }
    void setTime(const Ref<Date>& date) { setTimeInMillis(date->getTime()); }

    virtual Ref<TimeZone> getTimeZone() { return zone_; }
    /// Keeps the moment, and changes the fields.
    virtual void setTimeZone(Ref<TimeZone> zone);

    /// All three are false for what is no Calendar.
    virtual bool before(Ref<Object> other);
    virtual bool after(Ref<Object> other);
    bool equals(Ref<Object> other) override;

    void visitReferences(ReferenceVisitor& visit) override { visit(zone_); }

protected:
    Calendar();
    virtual std::int64_t getTimeInMillis();
    virtual void setTimeInMillis(std::int64_t millis);

private:
    int& fieldAt(int field);
    std::int64_t zoneOffset(std::int64_t standardTime);
    void settle();

    Ref<TimeZone> zone_;
    /// Either may be out of date, but never both.
    std::int64_t millis_ = 0;
    int fields_[MILLISECOND + 1] = {};
    bool millisValid_ = true, fieldsValid_ = false;
};

} // namespace kvm
