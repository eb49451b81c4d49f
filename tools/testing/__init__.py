"""What the tests and benchmarks drive a browser with."""
