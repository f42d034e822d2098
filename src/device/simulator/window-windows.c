/* Hooks the messages of mcsim's own thread. This follows the SDK's source, and has not been run on Windows. */
#include <windows.h>
#include <string.h>
#include "window.h"

/* The arrows and the keypad's Enter share their scan codes with other keys, and are told apart by this prefix. */
enum { EXTENDED = 0xe000 };

static HHOOK keyHook, focusHook;

/* Whether keys are meant for mcsim's main window, and not for a dialog or a menu. */
static bool hasKeys(void)
{
	GUITHREADINFO thread = {sizeof thread};
	char name[16];
	if (!GetGUIThreadInfo(GetCurrentThreadId(), &thread) || (thread.flags & GUI_INMENUMODE)) return false;
	return GetClassNameA(thread.hwndActive, name, sizeof name) && strcmp(name, "PiuWindow") == 0;
}

/* Whether a key that makes shortcuts is down. */
static bool isShortcut(void)
{
	return GetKeyState(VK_CONTROL) < 0 || GetKeyState(VK_MENU) < 0 || GetKeyState(VK_LWIN) < 0 || GetKeyState(VK_RWIN) < 0;
}

/* Reports a key as it leaves the queue. */
static LRESULT CALLBACK onKey(int action, WPARAM virtualKey, LPARAM details)
{
	WORD flags = HIWORD(details);
	int scanCode = LOBYTE(flags) | ((flags & KF_EXTENDED) ? EXTENDED : 0);
	if (action == HC_ACTION && hasKeys()) {
		if (flags & KF_UP) windowKeyUp(scanCode);
		else if (!isShortcut()) windowKeyDown(scanCode, LOWORD(MapVirtualKeyW((UINT)virtualKey, MAPVK_VK_TO_CHAR)));
	}
	return CallNextHookEx(NULL, action, virtualKey, details);
}

/* Reports that another window, or one of mcsim's menus, has taken the keys. */
static LRESULT CALLBACK onMessage(int action, WPARAM isFromThisThread, LPARAM details)
{
	UINT message = action == HC_ACTION ? ((CWPSTRUCT *)details)->message : WM_NULL;
	if (message == WM_KILLFOCUS || message == WM_ENTERMENULOOP) windowFocusLost();
	return CallNextHookEx(NULL, action, isFromThisThread, details);
}

bool windowStartListening(void)
{
	keyHook = SetWindowsHookExW(WH_KEYBOARD, onKey, NULL, GetCurrentThreadId());
	focusHook = SetWindowsHookExW(WH_CALLWNDPROC, onMessage, NULL, GetCurrentThreadId());
	return true;
}

void windowStopListening(void)
{
	UnhookWindowsHookEx(keyHook);
	UnhookWindowsHookEx(focusHook);
}
