#include "runtime/driver/mailbox.h"
#include "runtime/driver/process.h"
#include "util/thread.h"

/* Bounds memory use when a driver reports an error for every call and the script never dispatches callbacks */
#define MAX_TEXT_MESSAGES 1024

typedef struct {
	ocl_list link;
	void *receiver;
	char *text;
} message_entry;

/* A token has the slot's index in its low 32 bits, and the slot's generation in its high 32 bits. */
typedef struct {
	ocl_token token;
	ocl_mailbox *mailbox;
	message_entry *final_message; /* preallocated, so that posting it cannot fail; NULL in a free slot */
	uint32_t next_free_index;
} token_slot;

#define NO_SLOT UINT32_MAX
#define GENERATION_INCREMENT ((ocl_token) 1 << 32)

static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;
static token_slot *slots;
static uint32_t slot_count;
static uint32_t first_free_index = NO_SLOT;

/* In a forked child the mutex may be owned by a thread that no longer exists, and there is no other thread. */
static void lock_mailboxes(void)
{
	if (!ocl_forked) {
		ocl_mutex_lock(&mutex);
	}
}

static void unlock_mailboxes(void)
{
	if (!ocl_forked) {
		ocl_mutex_unlock(&mutex);
	}
}

/* No-op in a forked child, which shares the pipe with its parent. */
static void set_signaled(const ocl_mailbox *mailbox, bool is_signaled)
{
	if (ocl_wakeup_pipe_is_open(&mailbox->wakeup_pipe) && !ocl_forked) {
		(is_signaled ? ocl_wakeup_pipe_signal : ocl_wakeup_pipe_clear)(&mailbox->wakeup_pipe);
	}
}

void ocl_mailbox_init(ocl_mailbox *mailbox)
{
	ocl_list_init(&mailbox->messages);
	mailbox->text_count = 0;
	mailbox->wakeup_pipe = OCL_WAKEUP_PIPE_CLOSED;
}

void ocl_mailbox_clear(ocl_mailbox *mailbox)
{
	char *text;

	while (ocl_mailbox_receive(mailbox, &text) != NULL) {
		free(text);
	}
	ocl_wakeup_pipe_close(&mailbox->wakeup_pipe);
	ocl_mailbox_init(mailbox);
}

void ocl_mailbox_shutdown(void)
{
	lock_mailboxes();
	free(slots);
	slots = NULL;
	slot_count = 0;
	first_free_index = NO_SLOT;
	unlock_mailboxes();
}

static void grow_slots(void)
{
	uint32_t count = MAX(slot_count * 2, 64);

	slots = safe_perealloc(slots, count, sizeof(token_slot), 0, true);
	for (; slot_count < count; slot_count++) {
		slots[slot_count] = (token_slot){.token = slot_count, .next_free_index = first_free_index};
		first_free_index = slot_count;
	}
}

ocl_token ocl_mailbox_create_token(ocl_mailbox *mailbox, void *receiver)
{
	message_entry *final_message = pemalloc(sizeof(message_entry), true);

	*final_message = (message_entry){.receiver = receiver};
	lock_mailboxes();
	if (first_free_index == NO_SLOT) {
		grow_slots();
	}
	token_slot *slot = &slots[first_free_index];
	first_free_index = slot->next_free_index;
	slot->token +=
		slot->token + GENERATION_INCREMENT < GENERATION_INCREMENT ? 2 * GENERATION_INCREMENT : GENERATION_INCREMENT;
	slot->mailbox = mailbox;
	slot->final_message = final_message;
	ocl_token token = slot->token;
	unlock_mailboxes();
	return token;
}

static token_slot *find_slot(ocl_token token)
{
	uint32_t index = (uint32_t) token;

	return index < slot_count && slots[index].token == token && slots[index].final_message != NULL ? &slots[index]
																								   : NULL;
}

static message_entry *free_slot(token_slot *slot)
{
	message_entry *final_message = slot->final_message;

	slot->final_message = NULL;
	slot->next_free_index = first_free_index;
	first_free_index = (uint32_t) slot->token;
	return final_message;
}

void ocl_mailbox_cancel_token(ocl_token token)
{
	lock_mailboxes();
	token_slot *slot = find_slot(token);
	if (slot != NULL) {
		free(free_slot(slot));
	}
	unlock_mailboxes();
}

static message_entry *create_text_message(const token_slot *slot, const char *text)
{
	message_entry *message = slot->mailbox->text_count < MAX_TEXT_MESSAGES ? malloc(sizeof(message_entry)) : NULL;

	if (message == NULL) {
		return NULL;
	}
	*message = (message_entry){.receiver = slot->final_message->receiver, .text = strdup(text)};
	if (message->text == NULL) {
		free(message);
		return NULL;
	}
	slot->mailbox->text_count++;
	return message;
}

void ocl_mailbox_post(ocl_token token, const char *text)
{
	lock_mailboxes();
	token_slot *slot = find_slot(token);
	if (slot != NULL) {
		message_entry *message = text != NULL ? create_text_message(slot, text) : free_slot(slot);

		if (message != NULL) {
			if (ocl_list_is_empty(&slot->mailbox->messages)) {
				set_signaled(slot->mailbox, true);
			}
			ocl_list_append(&slot->mailbox->messages, &message->link);
		}
	}
	unlock_mailboxes();
}

void *ocl_mailbox_receive(ocl_mailbox *mailbox, char **text)
{
	void *receiver = NULL;

	lock_mailboxes();
	if (!ocl_list_is_empty(&mailbox->messages)) {
		message_entry *oldest = OCL_CONTAINER(ocl_list_shift(&mailbox->messages), message_entry, link);

		receiver = oldest->receiver;
		*text = oldest->text;
		mailbox->text_count -= oldest->text != NULL;
		if (ocl_list_is_empty(&mailbox->messages)) {
			set_signaled(mailbox, false);
		}
		free(oldest);
	}
	unlock_mailboxes();
	return receiver;
}

bool ocl_mailbox_is_empty(const ocl_mailbox *mailbox)
{
	lock_mailboxes();
	bool is_empty = ocl_list_is_empty(&mailbox->messages);
	unlock_mailboxes();
	return is_empty;
}

const ocl_wakeup_pipe *ocl_mailbox_get_wakeup_pipe(ocl_mailbox *mailbox)
{
	lock_mailboxes();
	if (!ocl_wakeup_pipe_is_open(&mailbox->wakeup_pipe) && ocl_wakeup_pipe_open(&mailbox->wakeup_pipe)
		&& !ocl_list_is_empty(&mailbox->messages)) {
		set_signaled(mailbox, true);
	}
	unlock_mailboxes();
	return &mailbox->wakeup_pipe;
}
