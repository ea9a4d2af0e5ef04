def by_ten(low, high):
    # After an overshoot fewer than ten
    # are left, so this picks the top.
    return min(low + 9, high)
