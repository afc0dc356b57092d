#include "runtime.hpp"

#include <kvm/calendar.hpp>
#include <kvm/system.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): as a port's subclass will declare them
namespace kvm {
namespace {

constexpr int millisADay = 86'400'000;
/// 15 October 1582, in days from 1970.
constexpr std::int64_t firstGregorianDay = -141'427;

constexpr std::int64_t floorDivide(std::int64_t number, std::int64_t by) {
    return number / by - (number % by < 0 ? 1 : 0);
}

constexpr int floorRemainder(std::int64_t number, int by) {
    return static_cast<int>((number % by + by) % by);
}

/// Days from 1970 to the first of a month, which is counted from January of the year 0. Years are
/// reckoned from March, so that a leap day comes last. std::chrono's end at 32767, and are never
/// Julian.
constexpr std::int64_t firstDayOf(std::int64_t month, bool gregorian) {
    const std::int64_t year = floorDivide(month - 2, 12);
    const int daysFromMarch = (153 * floorRemainder(month - 2, 12) + 2) / 5;
    const std::int64_t julian = 365 * year + floorDivide(year, 4) + daysFromMarch - 719'470;
    return gregorian ? julian - floorDivide(year, 100) + floorDivide(year, 400) + 2 : julian;
}

/// A moment as a wall clock shows it.
struct WallClock {
    explicit WallClock(std::int64_t time) : millis(floorRemainder(time, millisADay)) {
        const std::int64_t days = floorDivide(time, millisADay);
        const bool gregorian = days >= firstGregorianDay;
        std::int64_t months =
            1970 * 12 + floorDivide(days * 4800, gregorian ? 146'097 : 146'100) + 2;
        while (firstDayOf(months, gregorian) > days) {
            --months;
        }
        const auto fromYearZero = static_cast<int>(floorDivide(months, 12));
        anno = fromYearZero > 0;
        year = anno ? fromYearZero : 1 - fromYearZero;
        month = floorRemainder(months, 12);
        day = static_cast<int>(days - firstDayOf(months, gregorian)) + 1;
        dayOfWeek = floorRemainder(days + Calendar::THURSDAY - 1, 7) + 1;
    }

    int hour() const { return millis / 3'600'000; }
    int minute() const { return millis / 60'000 % 60; }
    int second() const { return millis / 1000 % 60; }

    int millis; ///< From midnight.
    bool anno;  ///< Whether it is AD.
    int year, month, day, dayOfWeek;
};

class Greenwich final : public TimeZone {
public:
    explicit Greenwich(String id) : id_(std::move(id)) {}

    String getID() override { return id_; }
    int getOffset(int era, int /*year*/, int month, int day, int dayOfWeek, int millis) override {
        if (era < 0 || era > 1 || month < Calendar::JANUARY || month > Calendar::DECEMBER ||
            day < 1 || day > 31 || dayOfWeek < Calendar::SUNDAY || dayOfWeek > Calendar::SATURDAY ||
            millis < 0 || millis >= millisADay) {
            throw IllegalArgumentException("there is no such date and time");
        }
        return 0;
    }
    int getRawOffset() override { return 0; }
    bool useDaylightTime() override { return false; }

private:
    String id_;
};

/// The field in which Java keeps the era, and CLDC does not show it.
constexpr int eraField = 0;

struct GregorianCalendar final : Calendar {};

} // namespace

// ---- Date ----

Date::Date() : millis_(System::currentTimeMillis()) {}

bool Date::equals(Ref<Object> other) {
    return instanceOf<Date>(other) && getTime() == cast<Date>(other)->getTime();
}

int Date::hashCode() {
    const std::int64_t time = getTime();
    return static_cast<int>(time ^ (time >> 32));
}

String Date::toString() {
    constexpr std::string_view days = "SunMonTueWedThuFriSat";
    constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    const WallClock at(millis_);
    return fmt::format("{} {} {:02} {:02}:{:02}:{:02} GMT {}",
                       days.substr(3 * (at.dayOfWeek - 1), 3), months.substr(3 * at.month, 3),
                       at.day, at.hour(), at.minute(), at.second(), at.year);
}

// ---- TimeZone ----

Ref<TimeZone> TimeZone::getDefault() {
    static const Ref<TimeZone> zone = make<Greenwich>("GMT");
    return zone;
}

Ref<TimeZone> TimeZone::getTimeZone(const String& id) {
    static const Ref<TimeZone> universal = make<Greenwich>("UTC");
    return id.chars() == u"UTC" ? universal : getDefault();
}

Array<String> TimeZone::getAvailableIDs() {
    return {"GMT", "UTC"};
}

// ---- Calendar ----

Calendar::Calendar() : zone_(TimeZone::getDefault()), millis_(System::currentTimeMillis()) {}

Ref<Calendar> Calendar::getInstance() {
    return make<GregorianCalendar>();
}

Ref<Calendar> Calendar::getInstance(const Ref<TimeZone>& zone) {
    Ref<Calendar> calendar = getInstance();
    calendar->setTimeZone(zone);
    return calendar;
}

int& Calendar::fieldAt(int field) {
    if (field != YEAR && field != MONTH && field != DATE && field != DAY_OF_WEEK &&
        (field < AM_PM || field > MILLISECOND)) {
        detail::raise<ArrayIndexOutOfBoundsException>("{} is no field of a Calendar", field);
    }
    return fields_[field];
}

std::int64_t Calendar::zoneOffset(std::int64_t standardTime) {
    const WallClock at(standardTime);
    return zone_->getOffset(at.anno ? 1 : 0, at.year, at.month, at.day, at.dayOfWeek, at.millis);
}

std::int64_t Calendar::getTimeInMillis() {
    if (!millisValid_) {
        const std::int64_t year = fields_[eraField] != 0 ? fields_[YEAR] : 1 - fields_[YEAR];
        const std::int64_t hours = fields_[HOUR] + std::int64_t{12} * fields_[AM_PM];
        const std::int64_t sinceFirst =
            (((fields_[DATE] - 1LL) * 24 + hours) * 60 + fields_[MINUTE]) * 60'000 +
            fields_[SECOND] * 1000LL + fields_[MILLISECOND];
        const auto timeBy = [&](bool gregorian) {
            return firstDayOf(12 * year + fields_[MONTH], gregorian) * millisADay + sinceFirst;
        };
        const std::int64_t wall = timeBy(timeBy(true) >= firstGregorianDay * millisADay);
        const std::int64_t saving = zoneOffset(wall) - zone_->getRawOffset();
        millis_ = wall - zoneOffset(wall - saving);
        millisValid_ = true;
        fieldsValid_ = false;
    }
    return millis_;
}

void Calendar::setTimeInMillis(std::int64_t millis) {
    millis_ = millis;
    millisValid_ = true;
    fieldsValid_ = false;
}

/// Makes the fields and the time agree, with each field in its range.
void Calendar::settle() {
    const std::int64_t time = Calendar::getTimeInMillis();
    if (fieldsValid_) {
        return;
    }
    const WallClock at(time + zoneOffset(time + zone_->getRawOffset()));
    fields_[eraField] = at.anno ? 1 : 0;
    fields_[YEAR] = at.year;
    fields_[MONTH] = at.month;
    fields_[DATE] = at.day;
    fields_[DAY_OF_WEEK] = at.dayOfWeek;
    fields_[AM_PM] = at.hour() / 12;
    fields_[HOUR] = at.hour() % 12;
    fields_[HOUR_OF_DAY] = at.hour();
    fields_[MINUTE] = at.minute();
    fields_[SECOND] = at.second();
    fields_[MILLISECOND] = at.millis % 1000;
    fieldsValid_ = true;
}

int Calendar::get(int field, Site site) {
    detail::chargeCall(site);
    settle();
    return fieldAt(field);
}

void Calendar::set(int field, int value, Site site) {
    detail::chargeCall(site);
    if (!fieldsValid_) {
        settle();
    }
    fieldAt(field) = value;
    if (field == HOUR_OF_DAY) {
        fields_[AM_PM] = value / 12;
        fields_[HOUR] = value % 12;
    }
    millisValid_ = false;
}

void Calendar::setTimeZone(Ref<TimeZone> zone) {
    if (!zone) {
        detail::throwNull("TimeZone");
    }
    zone_ = zone;
    fieldsValid_ = !millisValid_;
}

bool Calendar::before(Ref<Object> other) {
    return instanceOf<Calendar>(other) &&
           getTimeInMillis() < cast<Calendar>(other)->getTimeInMillis();
}

bool Calendar::after(Ref<Object> other) {
    return instanceOf<Calendar>(other) &&
           getTimeInMillis() > cast<Calendar>(other)->getTimeInMillis();
}

bool Calendar::equals(Ref<Object> other) {
    const Ref<Calendar> that = dynamic_cast<Calendar*>(other.get());
    return that && getTimeInMillis() == that->getTimeInMillis() && zone_->equals(that->zone_);
}

} // namespace kvm
// NOLINTEND(performance-unnecessary-value-param)
