#include <stdbool.h>

/* Each platform has these two. The first returns whether there is a window. */
bool windowStartListening(void);
void windowStopListening(void);

/* A platform reports to these, on the main thread. See KeyListener in window.ts. */
void windowKeyDown(int scanCode, int codePoint);
void windowKeyUp(int scanCode);
void windowFocusLost(void);
