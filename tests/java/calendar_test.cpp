#include "support/print_string.hpp"
#include "support/test_device.hpp"

#include <kvm/cldc.hpp>

#include <chrono>
#include <random>

using namespace kvm;

namespace {

void withCalendar(const std::function<void(Calendar&)>& steps) {
    palmkvm::test::TestDevice device([&] { steps(*Ref<Calendar>(Calendar::getInstance())); });
    device.runToEnd();
}

} // namespace

TEST_CASE("a Calendar agrees with std::chrono, both ways") {
    withCalendar([](Calendar& calendar) {
        std::mt19937 random(4);
        for (int round = 0; round < 2000; ++round) {
            const std::chrono::days days(static_cast<int>(random() % 400'000) - 140'000);
            const std::chrono::year_month_day date{std::chrono::sys_days(days)};
            const std::int64_t millis =
                std::chrono::milliseconds(days).count() + random() % 86'400'000;
            calendar.setTime(make<Date>(millis));
            REQUIRE(calendar.get(Calendar::YEAR) == static_cast<int>(date.year()));
            REQUIRE(calendar.get(Calendar::MONTH) + 1 == static_cast<unsigned>(date.month()));
            REQUIRE(calendar.get(Calendar::DATE) == static_cast<unsigned>(date.day()));
            REQUIRE(calendar.get(Calendar::DAY_OF_WEEK) ==
                    std::chrono::weekday(date).c_encoding() + 1);
            calendar.set(Calendar::MINUTE, calendar.get(Calendar::MINUTE) + 61);
            REQUIRE(calendar.getTime()->getTime() == millis + 61 * 60'000);
        }
    });
}

TEST_CASE("a Calendar's fields carry over only when it is read") {
    withCalendar([](Calendar& calendar) {
        calendar.setTime(make<Date>(0));
        calendar.set(Calendar::MONTH, Calendar::FEBRUARY);
        calendar.set(Calendar::DATE, 29);
        calendar.set(Calendar::YEAR, 2000);
        calendar.set(Calendar::HOUR_OF_DAY, 13);
        CHECK(calendar.getTime()->toString() == "Tue Feb 29 13:00:00 GMT 2000");
        calendar.set(Calendar::YEAR, 2001);
        calendar.set(Calendar::AM_PM, Calendar::AM);
        CHECK(calendar.getTime()->toString() == "Thu Mar 01 01:00:00 GMT 2001");
        CHECK_THROWS_AS(calendar.get(3), ArrayIndexOutOfBoundsException);
    });
}

TEST_CASE("the day before 15 October 1582 is the 4th") {
    CHECK(make<Date>(-12'219'292'800'001)->toString() == "Thu Oct 04 23:59:59 GMT 1582");
}
