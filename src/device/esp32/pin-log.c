/* The SDK's monitors count edges but do not time them, and only their times tell a tap from a bounce. */
#include "xsmc.h"
#include "driver/gpio.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/queue.h"

/* A stretch is packed as pin-log.ts reads it. */
enum { IS_HIGH = 1, IS_OVER = 2, MICROSECONDS_SHIFT = 2, LONGEST_MICROSECONDS = 1000000 };

/* Room for several bouncing taps in one long frame. */
enum { STRETCHES_KEPT = 96 };

typedef struct {
	gpio_num_t pin;
	int level;
	int64_t sinceMicroseconds;
	QueueHandle_t finished;
} PinLog;

static PinLog *logs[GPIO_NUM_MAX];
static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;

/* The stretch that the pin is in, up to a time. */
static int stretchUntil(PinLog *log, int64_t now)
{
	int64_t length = now - log->sinceMicroseconds;
	return (length < LONGEST_MICROSECONDS ? length : LONGEST_MICROSECONDS) << MICROSECONDS_SHIFT | log->level;
}

/* Ends a stretch and begins the next. */
static void onEdge(void *argument)
{
	PinLog *log = argument;
	portENTER_CRITICAL_SAFE(&lock);
	int64_t now = esp_timer_get_time();
	int stretch = stretchUntil(log, now) | IS_OVER;
	log->level = gpio_get_level(log->pin) ? IS_HIGH : 0;
	log->sinceMicroseconds = now;
	portEXIT_CRITICAL_SAFE(&lock);
	xQueueSendFromISR(log->finished, &stretch, NULL);
}

/* No interrupt runs while the chip sleeps, so this catches up with any pin that has changed. */
void noteMissedEdges(void)
{
	for (int pin = 0; pin < GPIO_NUM_MAX; pin++) {
		if (logs[pin] && logs[pin]->level != gpio_get_level(pin)) onEdge(logs[pin]);
	}
}

void xs_watch_pin(xsMachine *the)
{
	gpio_num_t pin = xsmcToInteger(xsArg(0));
	gpio_config_t setup = {.pin_bit_mask = 1ULL << pin, .mode = GPIO_MODE_INPUT,
		.pull_up_en = xsmcToBoolean(xsArg(1)), .intr_type = GPIO_INTR_ANYEDGE};
	if (!GPIO_IS_VALID_GPIO(pin) || gpio_config(&setup) != ESP_OK) xsRangeError("GPIO %d cannot be a button", pin);
	/* A pull-up takes a moment to charge the wire, which would otherwise read as held at power-on. */
	vTaskDelay(pdMS_TO_TICKS(2));
	PinLog *log = logs[pin] = malloc(sizeof(PinLog));
	*log = (PinLog){pin, gpio_get_level(pin) ? IS_HIGH : 0, -LONGEST_MICROSECONDS, xQueueCreate(STRETCHES_KEPT, sizeof(int))};
	/* The service is shared, so this fails harmlessly after the first time. */
	gpio_install_isr_service(0);
	gpio_isr_handler_add(pin, onEdge, log);
}

void xs_next_stretch(xsMachine *the)
{
	PinLog *log = logs[xsmcToInteger(xsArg(0))];
	int stretch;
	if (!xQueueReceive(log->finished, &stretch, 0)) {
		portENTER_CRITICAL(&lock);
		stretch = stretchUntil(log, esp_timer_get_time());
		portEXIT_CRITICAL(&lock);
	}
	xsmcSetInteger(xsResult, stretch);
}
