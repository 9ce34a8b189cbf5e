"""Whether a move teaches anything, judged without the kernel's own barrier."""


def shows_something_new(state, seat, move, to, samples=2):
    """True if one of the watchers would have seen otherwise in a world that looked the same."""

    def outcome(world, watcher):
        events = world.play(seat, move)
        return [event for event in events if event.visible_to(watcher)], world.view(watcher)

    return any(
        outcome(state.seen_by(watcher).sample(n), watcher) != outcome(state.copy(), watcher)
        for watcher in to
        for n in range(samples)
    )
