/** What the screen shows: the title, the game, or a message over it. */
interface Scene {
    /** Plays and draws a frame. Returns the scene for the next, which is most often this one. */
    Scene advance();

    /** A button has been pressed, or is repeating. */
    void press(int key);
}
