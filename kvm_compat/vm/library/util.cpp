// java.util, but for Vector and Stack.

#include "vm/library/packages.hpp"

#include <kvm/calendar.hpp>
#include <kvm/collections.hpp>
#include <kvm/random.hpp>
#include <kvm/system.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

struct HashtablePeer : Peer<kvm::Hashtable::Body> {
    using Peer::Peer;
    // clang-format off
    void rehash() override { callOverride("void rehash()", [&] { HashtableBody::rehash(); }); }
    // clang-format on
};

struct RandomPeer : Peer<kvm::Random::Body> {
    using Peer::Peer;
    // clang-format off
    int next(int bits) override { return callOverride("int next(int)", [&] { return RandomBody::next(bits); }, bits); }
    void setSeed(std::int64_t seed) override { callOverride("void setSeed(long)", [&] { RandomBody::setSeed(seed); }, Long64{seed}); }
    // clang-format on
};

/// Java's constructor calls setSeed, so a subclass with a generator of its own is seeded there.
template <class... Seed>
void constructRandom(Call& call, Seed... seed) {
    const auto random = kvm::make<RandomPeer>(std::in_place, seed...);
    if (toJavaObject(call, random.get())->type->binding != nullptr) {
        return;
    }
    if constexpr (sizeof...(seed) == 0) {
        random->setSeed(kvm::System::currentTimeMillis(call.site));
    } else {
        random->setSeed(seed...);
    }
}

struct DatePeer : Peer<kvm::Date> {
    using Peer::Peer;
    // clang-format off
    Long64 getTime() override { return callOverride("long getTime()", [&] { return Date::getTime(); }); }
    // clang-format on
};

struct TimeZonePeer : Peer<kvm::TimeZone> {
    using Peer::Peer;
    // clang-format off
    int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) override { return callJava<int>("int getOffset(int, int, int, int, int, int)", era, year, month, day, dayOfWeek, millis); }
    int getRawOffset() override { return callJava<int>("int getRawOffset()"); }
    bool useDaylightTime() override { return callJava<bool>("boolean useDaylightTime()"); }
    // clang-format on
};

struct CalendarPeer : Peer<kvm::Calendar> {
    using Peer::Peer;
    // clang-format off
    Long64 getTimeInMillis() override { return callOverride("long getTimeInMillis()", [&] { return Calendar::getTimeInMillis(); }); }
    void setTimeInMillis(Long64 millis) override { callOverride("void setTimeInMillis(long)", [&] { Calendar::setTimeInMillis(millis); }, millis); }
    // clang-format on
};

struct CalendarMethods : kvm::Calendar {
    using Calendar::getTimeInMillis, Calendar::setTimeInMillis;
};

} // namespace

void bindUtil(Library& library) {
    using kvm::Calendar, kvm::Date, kvm::Enumeration, kvm::Hashtable, kvm::Random, kvm::TimeZone;
    // clang-format off
    library.add<Enumeration>("interface java.util.Enumeration", {
        {"boolean hasMoreElements()", &Enumeration::hasMoreElements},
        {"Object nextElement()", &Enumeration::nextElement},
    });
    library.add<Hashtable>("class java.util.Hashtable", {
        {"Hashtable()", construct<HashtablePeer>},
        {"Hashtable(int)", construct<HashtablePeer, int>},
        {"int size()", &Hashtable::size},
        {"boolean isEmpty()", &Hashtable::isEmpty},
        {"boolean contains(Object)", &Hashtable::contains},
        {"boolean containsKey(Object)", &Hashtable::containsKey},
        {"Object get(Object)", &Hashtable::get},
        {"Object put(Object, Object)", &Hashtable::put},
        {"Object remove(Object)", &Hashtable::remove},
        {"void clear()", &Hashtable::clear},
        {"Enumeration keys()", &Hashtable::keys},
        {"Enumeration elements()", &Hashtable::elements},
        {"String toString()", &Hashtable::toString},
        {"protected void rehash()", &HashtablePeer::rehash},
    });
    library.add<Random>("class java.util.Random", {
        {"Random()", [](Call& call) { constructRandom(call); }},
        {"Random(long)", [](Call& call, Long64 seed) { constructRandom(call, seed); }},
        {"void setSeed(long)", &Random::setSeed},
        {"int nextInt()", &Random::nextInt},
        {"long nextLong()", &Random::nextLong},
        {"protected int next(int)", &RandomPeer::next},
    });
    library.add<Date>("class java.util.Date", {
        {"Date()", construct<DatePeer>},
        {"Date(long)", construct<DatePeer, Long64>},
        {"long getTime()", &Date::getTime},
        {"void setTime(long)", &Date::setTime},
        {"boolean equals(Object)", &Date::equals},
        {"int hashCode()", &Date::hashCode},
        {"String toString()", &Date::toString},
    });
    library.add<TimeZone>("abstract class java.util.TimeZone", {
        {"TimeZone()", construct<TimeZonePeer>},
        {"static TimeZone getDefault()", &TimeZone::getDefault},
        {"static TimeZone getTimeZone(String)", &TimeZone::getTimeZone},
        {"static String[] getAvailableIDs()", &TimeZone::getAvailableIDs},
        {"String getID()", &TimeZone::getID},
        {"abstract int getOffset(int, int, int, int, int, int)", &TimeZone::getOffset},
        {"abstract int getRawOffset()", &TimeZone::getRawOffset},
        {"abstract boolean useDaylightTime()", &TimeZone::useDaylightTime},
    });
    library.add<Calendar>("abstract class java.util.Calendar", {
        {"static final int YEAR", Calendar::YEAR},
        {"static final int MONTH", Calendar::MONTH},
        {"static final int DATE", Calendar::DATE},
        {"static final int DAY_OF_MONTH", Calendar::DAY_OF_MONTH},
        {"static final int DAY_OF_WEEK", Calendar::DAY_OF_WEEK},
        {"static final int AM_PM", Calendar::AM_PM},
        {"static final int HOUR", Calendar::HOUR},
        {"static final int HOUR_OF_DAY", Calendar::HOUR_OF_DAY},
        {"static final int MINUTE", Calendar::MINUTE},
        {"static final int SECOND", Calendar::SECOND},
        {"static final int MILLISECOND", Calendar::MILLISECOND},
        {"static final int SUNDAY", Calendar::SUNDAY},
        {"static final int MONDAY", Calendar::MONDAY},
        {"static final int TUESDAY", Calendar::TUESDAY},
        {"static final int WEDNESDAY", Calendar::WEDNESDAY},
        {"static final int THURSDAY", Calendar::THURSDAY},
        {"static final int FRIDAY", Calendar::FRIDAY},
        {"static final int SATURDAY", Calendar::SATURDAY},
        {"static final int JANUARY", Calendar::JANUARY},
        {"static final int FEBRUARY", Calendar::FEBRUARY},
        {"static final int MARCH", Calendar::MARCH},
        {"static final int APRIL", Calendar::APRIL},
        {"static final int MAY", Calendar::MAY},
        {"static final int JUNE", Calendar::JUNE},
        {"static final int JULY", Calendar::JULY},
        {"static final int AUGUST", Calendar::AUGUST},
        {"static final int SEPTEMBER", Calendar::SEPTEMBER},
        {"static final int OCTOBER", Calendar::OCTOBER},
        {"static final int NOVEMBER", Calendar::NOVEMBER},
        {"static final int DECEMBER", Calendar::DECEMBER},
        {"static final int AM", Calendar::AM},
        {"static final int PM", Calendar::PM},
        {"protected Calendar()", construct<CalendarPeer>},
        {"static Calendar getInstance()", [] { return Calendar::getInstance(); }},
        {"static Calendar getInstance(TimeZone)", [](const Ref<TimeZone>& zone) { return Calendar::getInstance(zone); }},
        {"int get(int)", &Calendar::get},
        {"void set(int, int)", &Calendar::set},
        {"Date getTime()", &Calendar::getTime},
        {"void setTime(Date)", &Calendar::setTime},
        {"TimeZone getTimeZone()", &Calendar::getTimeZone},
        {"void setTimeZone(TimeZone)", &Calendar::setTimeZone},
        {"boolean before(Object)", &Calendar::before},
        {"boolean after(Object)", &Calendar::after},
        {"boolean equals(Object)", &Calendar::equals},
        {"protected long getTimeInMillis()", &CalendarMethods::getTimeInMillis},
        {"protected void setTimeInMillis(long)", &CalendarMethods::setTimeInMillis},
    });
    // clang-format on
}

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
