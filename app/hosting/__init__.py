"""Starting and stopping the built-in server."""

import os

# granian's allocator, jemalloc, reads this when it is loaded. By default it keeps a store of free
# memory for each thread, and a busy worker has a hundred threads.
os.environ.setdefault("_RJEM_MALLOC_CONF", "narenas:1,tcache:false")
