/* A message queue from other threads to PHP's thread. A sender gets a token and never a pointer, because a driver may
 * call back late, twice or never; a message for an expired token is ignored. */

#ifndef OCL_RUNTIME_DRIVER_MAILBOX_H
#define OCL_RUNTIME_DRIVER_MAILBOX_H

#include "util/wakeup_pipe.h"
#include "util/list.h"

typedef uintptr_t ocl_token; /* never 0 */

typedef struct {
	ocl_list messages;
	size_t text_count;
	ocl_wakeup_pipe wakeup_pipe; /* opened on first use */
} ocl_mailbox;

void ocl_mailbox_init(ocl_mailbox *mailbox);

/* Discards all messages. Cancel the mailbox's tokens first. */
void ocl_mailbox_clear(ocl_mailbox *mailbox);
void ocl_mailbox_shutdown(void);

ocl_token ocl_mailbox_create_token(ocl_mailbox *mailbox, void *receiver);
void ocl_mailbox_cancel_token(ocl_token token);

/* Thread-safe. A NULL `text` posts the final message of `token`, which then expires. */
void ocl_mailbox_post(ocl_token token, const char *text);

/* Removes the oldest message and returns its receiver, or NULL if there is none. The caller must free() `*text`. */
void *ocl_mailbox_receive(ocl_mailbox *mailbox, char **text);
bool ocl_mailbox_is_empty(const ocl_mailbox *mailbox);

/* Returns a pipe that is readable while `mailbox` has messages. The pipe is closed if it could not be opened. */
const ocl_wakeup_pipe *ocl_mailbox_get_wakeup_pipe(ocl_mailbox *mailbox);

#endif
