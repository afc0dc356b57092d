/** Every picture in the game. */
final class Art {
    /** Two steps, facing down. */
    static final Picture[] MOLE = {
        new Picture(new String[] {
            "      #     ",
            "    ####    ",
            "  #######   ",
            "   ######   ",
            "   #######  ",
            "   ######   ",
            " # ######   ",
            "  ######### ",
            "  .#.##.#.# ",
            "   .####.   ",
            "   ..##..   ",
            "    .##.    ",
        }),
        new Picture(new String[] {
            "     #      ",
            "    ####    ",
            "   #######  ",
            "   ######   ",
            "  #######   ",
            "   ######   ",
            "   ###### # ",
            " #########  ",
            " #.#.##.#.  ",
            "   .####.   ",
            "   ..##..   ",
            "    .##.    ",
        }),
    };

    static final Picture[] WEASEL = {
        new Picture(new String[] {
            "   ##       ",
            "    ##      ",
            "   #..#     ",
            "  ##..#     ",
            "   #..##    ",
            "   #..#     ",
            " ## ## ##   ",
            " #.#..#.#   ",
            "  #....#    ",
            "  ##..##    ",
            "   #..#     ",
            "    ##      ",
        }),
        new Picture(new String[] {
            "      ##    ",
            "     ##     ",
            "    #..#    ",
            "    #..##   ",
            "   ##..#    ",
            "    #..#    ",
            "  ## ## ##  ",
            "  #.#..#.#  ",
            "   #....#   ",
            "   ##..##   ",
            "    #..#    ",
            "     ##     ",
        }),
    };

    static final Picture[] WORM = {
        new Picture(new String[] {
            "            ",
            "            ",
            "  ########  ",
            " #######..# ",
            " ##...##..# ",
            " #.....#..# ",
            " #..#.....# ",
            " #..##...## ",
            " #..####### ",
            "  ########  ",
            "            ",
            "            ",
        }),
        new Picture(new String[] {
            "            ",
            "            ",
            "  ########  ",
            " #..####### ",
            " #..##...## ",
            " #..#.....# ",
            " #.....#..# ",
            " ##...##..# ",
            " #######..# ",
            "  ########  ",
            "            ",
            "            ",
        }),
    };

    static final Picture[] DUST = {
        new Picture(new String[] {
            "            ",
            "            ",
            "     #      ",
            "   #.#.#    ",
            "    ...  #  ",
            "  ##...##   ",
            "    ....    ",
            "   #.#..#   ",
            "     #      ",
            "      #     ",
            "            ",
            "            ",
        }),
        new Picture(new String[] {
            "     #      ",
            " #       #  ",
            "  #  #  #   ",
            "            ",
            "            ",
            "## #     ## ",
            "            ",
            "        #   ",
            "  #  #   #  ",
            " #        # ",
            "     #      ",
            "            ",
        }),
    };

    static final Picture STONE = new Picture(new String[] {
        "            ",
        "   ######   ",
        "  #.....##  ",
        " #.......## ",
        " #..#.....# ",
        " #........# ",
        " #......#.# ",
        " #.....#.## ",
        " ##.#.#.#.# ",
        "  ##.#.###  ",
        "   ######   ",
        "            ",
    });

    /** Loose earth. */
    static final Picture PLUG = new Picture(new String[] {
        "            ",
        "   #.#.#.   ",
        "  #.#.#.#.  ",
        " #.#.#.#.#. ",
        " .#.#.#.#.# ",
        " #.#.#.#.#. ",
        " .#.#.#.#.# ",
        " #.#.#.#.#. ",
        " .#.#.#.#.# ",
        "  .#.#.#.#  ",
        "   .#.#.#   ",
        "            ",
    });

    /** It covers a stone, a worm or a plug, and leaves a thin wall to the next cell. */
    static final Picture HOLE = new Picture(new String[] {
        "            ",
        "   ......   ",
        "  ........  ",
        " .......... ",
        " .......... ",
        " .......... ",
        " .......... ",
        " .......... ",
        " .......... ",
        "  ........  ",
        "   ......   ",
        "            ",
    });

    /** What the title is dug with. */
    static final Picture PEN = new Picture(new String[] {
        " ..... ",
        ".......",
        ".......",
        ".......",
        ".......",
        ".......",
        " ..... ",
    });

    static final Picture FLOWER = new Picture(new String[] {
        "   ##   ",
        " ##..## ",
        "#..##..#",
        "#..##..#",
        " ##..## ",
        "   ##   ",
        "    #  #",
        " #  # ##",
        " ## ### ",
        "  ###   ",
        "    #   ",
        "    #   ",
    });

    static final Picture CARROT = new Picture(new String[] {
        " #  #  # ",
        " ## # ## ",
        "  # # #  ",
        "#  ###  #",
        " ## # ## ",
        "   ###   ",
        " ####### ",
        " #.....# ",
        " ##....# ",
        "  #..##  ",
        "  #...#  ",
        "   #.#   ",
    });

    /** The left and right of the molehill. */
    static final Picture[] HILL = {
        new Picture(new String[] {
            "         ## ",
            "       #####",
            "     ###.###",
            "   #.#######",
            " ######.####",
            "####.#######",
        }),
        new Picture(new String[] {
            " ##         ",
            "#####       ",
            "##.####     ",
            "#######.#   ",
            "###.####### ",
            "########.###",
        }),
    };
}
