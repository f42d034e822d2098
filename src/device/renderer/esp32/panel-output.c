/*
 * Sends pixels to the panel by ESP-IDF's polling calls. The SDK's driver sets the panel up, and still serves Piu, but
 * it starts each rectangle with five transfers that wait for an interrupt, which takes several times as long.
 */
#include "output.h"
#include "mc.defines.h"
#include "mc.xs.h"
#include "driver/gpio.h"
#include "esp_attr.h"
#include "modSPI.h"

#ifndef MODDEF_ILI9341_SPI_MODE
#define MODDEF_ILI9341_SPI_MODE 0
#endif
#ifndef MODDEF_ILI9341_COLUMN_OFFSET
#define MODDEF_ILI9341_COLUMN_OFFSET 0
#endif
#ifndef MODDEF_ILI9341_ROW_OFFSET
#define MODDEF_ILI9341_ROW_OFFSET 0
#endif

/* Commands that the ILI9341, the ILI9342 and the ST7789 share. */
enum { SET_COLUMNS = 0x2a, SET_ROWS = 0x2b, WRITE_PIXELS = 0x2c };

/* The levels of the DC pin. */
enum { COMMAND, DATA };

/* The panel is a second device on the SDK's bus, so that the SDK keeps it and its own devices out of each other's way. */
static modSPIConfigurationRecord device;

/* One strip is painted while the other is sent. Each word holds two pixels. */
static DMA_ATTR uint32_t strips[2][STRIP_PIXELS / 2];
static int paintedStrip;
static spi_transaction_t stripTransfer;
static bool isSending;

/* The window that the panel was last given in this frame. */
static Area window;

static void finishStrip(void)
{
	if (isSending) spi_device_polling_end(device.spi_dev, portMAX_DELAY);
	isSending = false;
}

/*
 * The renderer keeps the bus between frames, so that a frame's last strip is sent while the game's next ticks are played.
 * The SDK calls this before it uses the bus or the DC pin for anything else.
 */
static void selectPanel(uint8_t isSelected, modSPIConfiguration configuration)
{
	if (isSelected) spi_device_acquire_bus(device.spi_dev, portMAX_DELAY);
	else {
		finishStrip();
		spi_device_release_bus(device.spi_dev);
	}
#ifdef MODDEF_ILI9341_CS_PIN
	gpio_set_level(MODDEF_ILI9341_CS_PIN, !isSelected);
#endif
}

static void sendCommand(uint8_t command)
{
	spi_transaction_t transfer = {.flags = SPI_TRANS_USE_TXDATA, .length = 8, .tx_data = {command}};
	gpio_set_level(MODDEF_ILI9341_DC_PIN, COMMAND);
	spi_device_polling_transmit(device.spi_dev, &transfer);
	gpio_set_level(MODDEF_ILI9341_DC_PIN, DATA);
}

/* Sets the window's columns or rows. Both ends are inside it. */
static void sendRange(uint8_t command, int first, int last)
{
	spi_transaction_t transfer = {.flags = SPI_TRANS_USE_TXDATA, .length = 32, .tx_data = {first >> 8, first, last >> 8, last}};
	sendCommand(command);
	spi_device_polling_transmit(device.spi_dev, &transfer);
}

static void beginArea(const Area *area)
{
	if (area->left != window.left || area->right != window.right) {
		sendRange(SET_COLUMNS, area->left + MODDEF_ILI9341_COLUMN_OFFSET, area->right - 1 + MODDEF_ILI9341_COLUMN_OFFSET);
	}
	if (area->top != window.top || area->bottom != window.bottom) {
		sendRange(SET_ROWS, area->top + MODDEF_ILI9341_ROW_OFFSET, area->bottom - 1 + MODDEF_ILI9341_ROW_OFFSET);
	}
	sendCommand(WRITE_PIXELS);
	window = *area;
}

void beginOutput(xsMachine *the)
{
	if (!device.spi_dev) {
		modSPIConfig(device, MODDEF_ILI9341_HZ, MODDEF_ILI9341_SPI_PORT, NULL, -1, selectPanel);
		device.mode = MODDEF_ILI9341_SPI_MODE;
		modSPIInit(&device);
		if (!device.spi_dev) xsUnknownError("the SPI bus has no room for the panel");
	}
	/* This waits for anything that Piu is still sending. */
	modSPIActivateConfiguration(&device);
	window = (Area){0};
}

uint16_t *nextStrip(void)
{
	return (uint16_t *)strips[paintedStrip];
}

void sendStrip(xsMachine *the, const Area *area, int pixelCount)
{
	/* The panel wants each pixel's high byte first. */
	uint32_t *strip = strips[paintedStrip];
	for (uint32_t *pair = strip, *end = strip + (pixelCount + 1) / 2; pair < end; pair++) {
		*pair = (*pair & 0x00ff00ff) << 8 | (*pair >> 8 & 0x00ff00ff);
	}
	finishStrip();
	if (area) beginArea(area);
	stripTransfer = (spi_transaction_t){.length = pixelCount * 16, .tx_buffer = strip};
	isSending = spi_device_polling_start(device.spi_dev, &stripTransfer, portMAX_DELAY) == ESP_OK;
	paintedStrip = !paintedStrip;
}

void endOutput(xsMachine *the)
{
	/* The SDK's driver turns the panel on when it is told that the first frame has ended. */
	xsmcGet(xsResult, xsGlobal, xsID_screen);
	xsCall0(xsResult, xsID_end);
}
