"""The rules, a file for each phase or heading of the rulebook."""
