def binary(low, high):
    return low + (high - low) // 2
