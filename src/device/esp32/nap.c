/* The SDK has no way to sleep. */
#include "xsmc.h"
#include "esp_sleep.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

/* In pin-log.c. */
void noteMissedEdges(void);

void xs_nap(xsMachine *the)
{
	int ms = xsmcToInteger(xsArg(0));
#ifdef mxDebug
	/* Sleep would cut the debugger off. */
	vTaskDelay(pdMS_TO_TICKS(ms));
#else
	static bool isSetUp;
	if (!isSetUp) {
		/* The buttons' pull-ups, and the outputs that keep the light off, must hold. */
		esp_sleep_enable_gpio_switch(false);
		esp_sleep_pd_config(ESP_PD_DOMAIN_RTC_PERIPH, ESP_PD_OPTION_ON);
		isSetUp = true;
	}
	esp_sleep_enable_timer_wakeup(ms * 1000ULL);
	esp_light_sleep_start();
	noteMissedEdges();
#endif
}
