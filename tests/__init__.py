import gc

# With Python's default, a tenth of the tests' time goes on walking the libraries' objects.
gc.set_threshold(50_000, 20, 100)
