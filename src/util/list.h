/* An intrusive, circular, doubly linked list. Insertion and removal allocate nothing. */

#ifndef OCL_UTIL_LIST_H
#define OCL_UTIL_LIST_H

#include <stdbool.h>

typedef struct ocl_list {
	struct ocl_list *previous, *next;
} ocl_list;

/* The loop body may remove `link`, but no other link. */
#define OCL_LIST_FOREACH(link, list) \
	for (ocl_list * (link) = (list)->next, *link##_next = (link)->next; (link) != (list); \
		 (link) = link##_next, link##_next = (link)->next)

static inline void ocl_list_init(ocl_list *list)
{
	list->previous = list->next = list;
}

static inline bool ocl_list_is_empty(const ocl_list *list)
{
	return list->next == list;
}

static inline void ocl_list_append(ocl_list *list, ocl_list *link)
{
	link->previous = list->previous;
	link->next = list;
	list->previous->next = link;
	list->previous = link;
}

/* No-op if `link` is initialized and in no list. */
static inline void ocl_list_remove(ocl_list *link)
{
	link->previous->next = link->next;
	link->next->previous = link->previous;
	ocl_list_init(link);
}

/* Removes and returns the first link of `list`, which must not be empty. */
static inline ocl_list *ocl_list_shift(ocl_list *list)
{
	ocl_list *first = list->next;

	list->next = first->next;
	first->next->previous = list;
	ocl_list_init(first);
	return first;
}

#endif
