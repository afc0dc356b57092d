#include "tower/departments.hpp"

#include "ladder_art.hpp"

namespace ladder {
namespace {

using namespace art;

Pieces ironStairs() {
    return {{ironStairsRightOr, ironStairsRightAnd}, {ironStairsLeftOr, ironStairsLeftAnd}};
}

Pieces plainStairs() {
    return {{plainStairsRightOr, plainStairsRightAnd}, {plainStairsLeftOr, plainStairsLeftAnd}};
}

Pieces grandStairs() {
    return {{grandStairsRightOr, grandStairsRightAnd}, {grandStairsLeftOr, grandStairsLeftAnd}};
}

Decor mailDecor() {
    return {.strips = mailRoom,
            .sign = {mailSignOr, mailSignAnd},
            .stairs = ironStairs(),
            .lamp = {bulbOr, bulbAnd},
            .covers = {{cratesOr, cratesAnd}, {hamperOr, hamperAnd}},
            .smallThings = {{parcelOr, parcelAnd}, {trayOr, trayAnd}, {papersOr, papersAnd}},
            .standing = {{pigeonholesOr, pigeonholesAnd},
                         {sackOr, sackAnd},
                         {boxesOr, boxesAnd},
                         {extinguisherOr, extinguisherAnd},
                         {doorOr, doorAnd},
                         {binOr, binAnd}},
            .hanging = {{gratingOr, gratingAnd},
                        {clockOr, clockAnd},
                        {fuseBoxOr, fuseBoxAnd},
                        {calendarOr, calendarAnd},
                        {noticeboardOr, noticeboardAnd}}};
}

Decor typingDecor() {
    return {.strips = typingRoom,
            .sign = {typingSignOr, typingSignAnd},
            .stairs = plainStairs(),
            .lamp = {tubeOr, tubeAnd},
            .covers = {{deskOr, deskAnd}, {copierOr, copierAnd}},
            .smallThings = {{typewriterOr, typewriterAnd},
                            {phoneOr, phoneAnd},
                            {papersOr, papersAnd},
                            {trayOr, trayAnd}},
            .standing = {{coatStandOr, coatStandAnd},
                         {coolerOr, coolerAnd},
                         {plantOr, plantAnd},
                         {cabinetOr, cabinetAnd},
                         {doorOr, doorAnd},
                         {binOr, binAnd}},
            .hanging = {{cityWindowOr, cityWindowAnd},
                        {clockOr, clockAnd},
                        {calendarOr, calendarAnd},
                        {noticeboardOr, noticeboardAnd},
                        {blindOr, blindAnd}}};
}

Decor accountsDecor() {
    return {.strips = accountsRoom,
            .sign = {accountsSignOr, accountsSignAnd},
            .stairs = plainStairs(),
            .lamp = {shadeOr, shadeAnd},
            .covers = {{drawersOr, drawersAnd}, {deskOr, deskAnd}},
            .smallThings = {{tillOr, tillAnd},
                            {deskLampOr, deskLampAnd},
                            {papersOr, papersAnd},
                            {phoneOr, phoneAnd}},
            .standing = {{safeOr, safeAnd},
                         {cabinetOr, cabinetAnd},
                         {plantOr, plantAnd},
                         {coatStandOr, coatStandAnd},
                         {doorOr, doorAnd}},
            .hanging = {{cityWindowOr, cityWindowAnd},
                        {profitsOr, profitsAnd},
                        {lossesOr, lossesAnd},
                        {calendarOr, calendarAnd},
                        {blindOr, blindAnd}}};
}

Decor canteenDecor() {
    return {.strips = canteenRoom,
            .sign = {canteenSignOr, canteenSignAnd},
            .stairs = plainStairs(),
            .lamp = {shadeOr, shadeAnd},
            .covers = {{counterOr, counterAnd}, {tableOr, tableAnd}},
            .smallThings = {{cakeOr, cakeAnd}, {bottleOr, bottleAnd}, {tillOr, tillAnd}},
            .standing = {{vendingOr, vendingAnd},
                         {fridgeOr, fridgeAnd},
                         {coolerOr, coolerAnd},
                         {palmOr, palmAnd},
                         {binOr, binAnd}},
            .hanging = {{menuBoardOr, menuBoardAnd},
                        {pansOr, pansAnd},
                        {cityWindowOr, cityWindowAnd},
                        {clockOr, clockAnd}}};
}

Decor computerDecor() {
    return {.strips = computerRoom,
            .sign = {computerSignOr, computerSignAnd},
            .stairs = ironStairs(),
            .lamp = {cameraOr, cameraAnd},
            .covers = {{terminalOr, terminalAnd}, {copierOr, copierAnd}},
            .smallThings = {{monitorOr, monitorAnd}, {papersOr, papersAnd}, {phoneOr, phoneAnd}},
            .standing = {{tapeDriveOr, tapeDriveAnd},
                         {rackOr, rackAnd},
                         {extinguisherOr, extinguisherAnd},
                         {doorOr, doorAnd}},
            .hanging = {{panelOr, panelAnd},
                        {fuseBoxOr, fuseBoxAnd},
                        {blindOr, blindAnd},
                        {exitSignOr, exitSignAnd},
                        {clockOr, clockAnd}}};
}

Decor salesDecor() {
    return {.strips = salesRoom,
            .sign = {salesSignOr, salesSignAnd},
            .stairs = plainStairs(),
            .lamp = {tubeOr, tubeAnd},
            .covers = {{sofaOr, sofaAnd}, {deskOr, deskAnd}, {counterOr, counterAnd}},
            .smallThings = {{phoneOr, phoneAnd}, {trophyOr, trophyAnd}, {monitorOr, monitorAnd}},
            .standing = {{easelOr, easelAnd},
                         {palmOr, palmAnd},
                         {coolerOr, coolerAnd},
                         {plantOr, plantAnd}},
            .hanging = {{posterOr, posterAnd},
                        {targetOr, targetAnd},
                        {pieChartOr, pieChartAnd},
                        {profitsOr, profitsAnd},
                        {cloudWindowOr, cloudWindowAnd}}};
}

Decor legalDecor() {
    return {
        .strips = legalRoom,
        .sign = {legalSignOr, legalSignAnd},
        .stairs = grandStairs(),
        .lamp = {shadeOr, shadeAnd},
        .covers = {{lowShelfOr, lowShelfAnd}, {drawersOr, drawersAnd}, {grandDeskOr, grandDeskAnd}},
        .smallThings = {{booksOr, booksAnd}, {deskLampOr, deskLampAnd}, {papersOr, papersAnd}},
        .standing = {{bookcaseOr, bookcaseAnd},
                     {scalesOr, scalesAnd},
                     {tallClockOr, tallClockAnd},
                     {panelledDoorOr, panelledDoorAnd},
                     {floorLampOr, floorLampAnd}},
        .hanging = {{diplomaOr, diplomaAnd},
                    {portraitOr, portraitAnd},
                    {cloudWindowOr, cloudWindowAnd},
                    {clockOr, clockAnd}}};
}

Decor boardDecor() {
    return {.strips = boardRoom,
            .sign = {boardSignOr, boardSignAnd},
            .stairs = grandStairs(),
            .lamp = {chandelierOr, chandelierAnd},
            .covers = {{grandDeskOr, grandDeskAnd}, {sofaOr, sofaAnd}},
            .smallThings = {{trophyOr, trophyAnd},
                            {globeOr, globeAnd},
                            {bottleOr, bottleAnd},
                            {phoneOr, phoneAnd}},
            .standing = {{golfBagOr, golfBagAnd},
                         {palmOr, palmAnd},
                         {tallClockOr, tallClockAnd},
                         {panelledDoorOr, panelledDoorAnd},
                         {floorLampOr, floorLampAnd}},
            .hanging = {{portraitOr, portraitAnd},
                        {landscapeOr, landscapeAnd},
                        {marlinOr, marlinAnd},
                        {nightWindowOr, nightWindowAnd}}};
}

Decor topDecor() {
    return {.strips = boardRoom,
            .sign = {topSignOr, topSignAnd},
            .stairs = grandStairs(),
            .lamp = {chandelierOr, chandelierAnd},
            .covers = {{grandDeskOr, grandDeskAnd}},
            .smallThings = {{trophyOr, trophyAnd}, {globeOr, globeAnd}},
            .standing = {{palmOr, palmAnd}, {golfBagOr, golfBagAnd}, {floorLampOr, floorLampAnd}},
            .hanging = {{nightWindowOr, nightWindowAnd},
                        {landscapeOr, landscapeAnd},
                        {marlinOr, marlinAnd}}};
}

} // namespace

const std::vector<Department>& departments() {
    static const std::vector<Department> all{
        {"Mail clerk",
         "Take the stairs, and duck\nto let people pass.",
         100,
         {"", "C", "M", "C", "M", "CC", "CM", "M"},
         mailDecor()},
        {"Typist",
         "Cornered? Throw a memo.\nEverybody stops to read.",
         106,
         {"", "CC", "M", "CM", "M", "CC", "CM", "MM", "M", "CCM"},
         typingDecor()},
        {"Accountant",
         "A guard's torch finds you\nanywhere. Stay behind him!",
         112,
         {"", "G", "M", "G", "CM", "G", "MM", "CG", "M", "CM", "CG", "MM"},
         accountsDecor()},
        {"Head of catering",
         "The trolley stops for no one.\nWhen the bell rings, duck!",
         118,
         {"", "T", "CM", "TC", "G", "T", "TM", "CC", "CG", "TM", "MM", "TCC"},
         canteenDecor()},
        {"Systems wizard",
         "Security is tight up here.\nOn the stairs you are safe.",
         124,
         {"", "G", "TM", "CG", "MM", "GT", "CM", "TM", "G", "CCM", "TC", "CG", "MM", "GT"},
         computerDecor()},
        {"Sales director",
         "They all want a word,\nand talk costs bonus.",
         130,
         {"", "CCM", "TM", "MM", "CG", "TCM", "CCC", "MG", "TM", "CMM", "GT", "MM", "CG", "TCM"},
         salesDecor()},
        {"Chief counsel",
         "The partners are quick.\nKeep a memo in hand.",
         137,
         {"", "MM", "MG", "TM", "CMM", "GT", "TCM", "MM", "CG", "TMM", "MG", "CCM", "GT", "CMM",
          "MG"},
         legalDecor()},
        {"Vice president",
         "Only the board stands\nbetween you and the chair.",
         145,
         {"", "MM", "GT", "CMM", "MG", "TMM", "MM", "CMG", "TM", "MMM", "GT", "TCM", "MG", "TMM",
          "CMG"},
         boardDecor()},
        {"The top floor", "There is one seat left.\nGo and take it.", 100, {""}, topDecor()},
    };
    return all;
}

int firstFloorOf(int level) {
    int floor = 0;
    for (int below = 0; below < level - 1; ++below) {
        floor += static_cast<int>(departments()[below].staff.size());
    }
    return floor;
}

} // namespace ladder
