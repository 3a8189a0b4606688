"""The gazette after each turn, and the season's book.

Both are worked out from the campaign's record when they are read. Only editorials are stored.
"""
