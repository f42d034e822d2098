/* On macOS mcsim gives keys to its device, and sim/mcsim/handheld.ts passes them on. */
#include "window.h"

bool windowStartListening(void) { return true; }
void windowStopListening(void) {}
