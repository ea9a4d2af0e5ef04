def brute_force(low, high):
    return low
