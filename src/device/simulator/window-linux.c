/* Listens to the signals of mcsim's GTK 3 window. */
#include <gio/gio.h>
#include "window.h"

/* The build has GLib but not GTK, and neither has the replay runner. Weak symbols are found in mcsim as it loads this. */
#define FROM_MCSIM __attribute__((weak))
typedef union _GdkEvent GdkEvent;
FROM_MCSIM gboolean gdk_event_get_keycode(const GdkEvent *event, guint16 *keycode);
FROM_MCSIM gboolean gdk_event_get_keyval(const GdkEvent *event, guint *keyval);
FROM_MCSIM gboolean gdk_event_get_state(const GdkEvent *event, guint *state);
FROM_MCSIM guint32 gdk_keyval_to_unicode(guint keyval);

/* Bits of GdkModifierType. */
enum { CONTROL = 1 << 2, ALT = 1 << 3, SUPER = 1 << 6 };

/* X11 and Wayland both add this to the kernel's scan code. */
enum { KEYCODE_OFFSET = 8 };

/* This goes back to NULL if the window is destroyed first. Its address marks the handlers as ours. */
static gpointer gtkWindow;

static int scanCodeOf(const GdkEvent *event)
{
	guint16 keycode = 0;
	gdk_event_get_keycode(event, &keycode);
	return keycode - KEYCODE_OFFSET;
}

/* Reports a key that is no shortcut. Returning FALSE lets mcsim see every key too. */
static gboolean onKeyPress(gpointer widget, const GdkEvent *event, gpointer mark)
{
	guint state = 0, keyval = 0;
	gdk_event_get_state(event, &state);
	gdk_event_get_keyval(event, &keyval);
	if (!(state & (CONTROL | ALT | SUPER))) windowKeyDown(scanCodeOf(event), gdk_keyval_to_unicode(keyval));
	return FALSE;
}

static gboolean onKeyRelease(gpointer widget, const GdkEvent *event, gpointer mark)
{
	windowKeyUp(scanCodeOf(event));
	return FALSE;
}

static gboolean onFocusOut(gpointer widget, const GdkEvent *event, gpointer mark)
{
	windowFocusLost();
	return FALSE;
}

/* One of mcsim's menus or dialogs takes the keys while it is open, though the window may keep the focus. */
static void onGrabNotify(gpointer widget, gboolean isUncovered, gpointer mark)
{
	if (!isUncovered) windowFocusLost();
}

bool windowStartListening(void)
{
	GApplication *mcsim = g_application_get_default();
	if (mcsim) g_object_get(mcsim, "active-window", &gtkWindow, NULL);
	if (!gtkWindow) return false;
	g_object_add_weak_pointer(gtkWindow, &gtkWindow);
	g_object_unref(gtkWindow);
	g_signal_connect(gtkWindow, "key-press-event", G_CALLBACK(onKeyPress), &gtkWindow);
	g_signal_connect(gtkWindow, "key-release-event", G_CALLBACK(onKeyRelease), &gtkWindow);
	g_signal_connect(gtkWindow, "focus-out-event", G_CALLBACK(onFocusOut), &gtkWindow);
	g_signal_connect(gtkWindow, "grab-notify", G_CALLBACK(onGrabNotify), &gtkWindow);
	return true;
}

void windowStopListening(void)
{
	if (!gtkWindow) return;
	g_signal_handlers_disconnect_by_data(gtkWindow, &gtkWindow);
	g_clear_weak_pointer(&gtkWindow);
}
