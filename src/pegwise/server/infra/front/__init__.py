"""The asynchronous front of a worker. It does all waiting for the network, so that no thread has to."""
