"""The event loop's side of a worker. It waits for the network, so that no thread ever does."""
