/* The slot of a board: the partition that esp32/partitions.csv calls "cartridge". */
#include "../storage.h"
#include "esp_partition.h"

enum { SLOT_TYPE = 0x40, SLOT_SUBTYPE = 0x52 };

static const esp_partition_t *partition;

Slot openSlot(void)
{
	const void *bytes;
	esp_partition_mmap_handle_t mapping;
	partition = esp_partition_find_first(SLOT_TYPE, SLOT_SUBTYPE, NULL);
	if (!partition || esp_partition_mmap(partition, 0, partition->size, ESP_PARTITION_MMAP_DATA, &bytes, &mapping) != ESP_OK)
		return (Slot){(const uint8_t *)"", 0};
	return (Slot){bytes, partition->size};
}

bool writeSlot(size_t offset, const void *bytes, size_t size)
{
	if (offset % SECTOR_BYTES == 0 && esp_partition_erase_range(partition, offset, SECTOR_BYTES) != ESP_OK) return false;
	return esp_partition_write(partition, offset, bytes, size) == ESP_OK;
}

bool eraseCartridge(void)
{
	return esp_partition_erase_range(partition, 0, SECTOR_BYTES) == ESP_OK;
}
