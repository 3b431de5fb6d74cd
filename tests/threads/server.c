/*
 * A minimal threaded SAPI: two threads run one script in consecutive requests, with a barrier before each request.
 * Both then exit and two new threads repeat this, as when a thread pool replaces its threads.
 *
 * Usage: server INI-TEXT SCRIPT REQUESTS-PER-THREAD
 */

#include <sapi/embed/php_embed.h>

#include <pthread.h>

enum {
	CONCURRENT_THREADS = 2,
	THREAD_COUNT = 4
};

typedef struct {
	pthread_t id;
	int number;
	int request;
	FILE *output;
	char *text;
	size_t length;
} worker;

static const char *script;
static long request_count;
static pthread_barrier_t start_barrier;

static size_t write_output(const char *text, size_t length)
{
	const worker *self = SG(server_context);

	return fwrite(text, 1, length, self != NULL ? self->output : stdout);
}

static void register_variables(zval *server)
{
	const worker *self = SG(server_context);

	add_assoc_long(server, "THREAD", self->number);
	add_assoc_long(server, "REQUEST", self->request);
}

static void serve_request(worker *self)
{
	zend_file_handle file;

	SG(server_context) = self;
	SG(options) |= SAPI_OPTION_NO_CHDIR;
	if (php_request_startup() != SUCCESS) {
		abort();
	}
	zend_stream_init_filename(&file, script);
	php_execute_script(&file);
	zend_destroy_file_handle(&file);
	php_request_shutdown(NULL);
}

static void *run_worker(void *argument)
{
	worker *self = argument;

	ts_resource(0);
	self->output = open_memstream(&self->text, &self->length);
	for (; self->request < request_count; self->request++) {
		pthread_barrier_wait(&start_barrier);
		serve_request(self);
	}
	fclose(self->output);
	ts_free_thread();
	return NULL;
}

static void run_threads(int first_number)
{
	worker workers[CONCURRENT_THREADS] = {0};

	for (int i = 0; i < CONCURRENT_THREADS; i++) {
		workers[i].number = first_number + i;
		if (pthread_create(&workers[i].id, NULL, run_worker, &workers[i]) != 0) {
			abort();
		}
	}
	for (int i = 0; i < CONCURRENT_THREADS; i++) {
		pthread_join(workers[i].id, NULL);
		fwrite(workers[i].text, 1, workers[i].length, stdout);
		free(workers[i].text);
	}
}

int main(int argc, char **argv)
{
	if (argc != 4) {
		return 2;
	}
	script = argv[2];
	request_count = strtol(argv[3], NULL, 10);
	pthread_barrier_init(&start_barrier, NULL, CONCURRENT_THREADS);

	sapi_module_struct module = php_embed_module;
	module.ub_write = write_output;
	module.register_server_variables = register_variables;
	module.php_ini_ignore = true;
	php_tsrm_startup();
	sapi_startup(&module);
	module.ini_entries = argv[1];
	if (php_module_startup(&module, NULL) != SUCCESS) {
		return 1;
	}
	for (int number = 0; number < THREAD_COUNT; number += CONCURRENT_THREADS) {
		run_threads(number);
	}
	php_module_shutdown();
	sapi_shutdown();
	tsrm_shutdown();
	return 0;
}
