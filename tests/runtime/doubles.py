"""A game's own host, effect and scheduler, which can be told to fail or to call back in."""

from buffruntime.kernel import BuffDefinition, BuffEffect, BuffSystem, Decision, EffectUse


class Animator:
    pass


class Unit:
    def __init__(self, key, *parts):
        self.key, self.is_valid, self.parts = key, True, parts

    def capability(self, kind):
        return next((part for part in self.parts if isinstance(part, kind)), None)


class Scripted(BuffEffect):
    """Logs each call, after running what the game's script has for it."""

    def __init__(self, game, name):
        self.game, self.name = game, name

    def _call(self, method, instance):
        if action := self.game.script.pop(f"{self.name}.{method}", None):
            action(instance)
        self.game.log.append(f"{self.name}.{method}")

    def check(self, incoming):
        if self.name == "glow" and incoming.host.capability(Animator) is None:
            raise LookupError("no animator")

    def apply(self, instance):
        self._call("apply", instance)

    def stack_changed(self, instance, previous):
        self._call(f"stacks {previous}>{instance.stacks}", instance)

    def revert(self, instance):
        self._call("revert", instance)

    def capture_state(self, instance):
        return {"note": self.name}

    def restore_state(self, instance, state):
        self._call(f"restore {state['note']}", instance)


class Always:
    def __init__(self, action):
        self.action = action

    def decide(self, existing, incoming):
        return self.action() if callable(self.action) else Decision(self.action)


class CarelessScheduler:
    """It never really cancels."""

    def __init__(self):
        self.time, self.timers, self.on_schedule = 0, [], None

    def now(self, clock):
        return self.time

    def schedule(self, delay_ms, callback, clock):
        action, self.on_schedule = self.on_schedule, None
        if action is not None and action(callback) == "refuse":
            return None
        self.timers.append((self.time + delay_ms, callback))
        return len(self.timers)

    def cancel(self, handle):
        pass

    def run_until(self, end):
        while due := [timer for timer in self.timers if timer[0] <= end]:
            timer = min(due, key=lambda each: each[0])
            self.timers.remove(timer)
            self.time = timer[0]
            timer[1]()
        self.time = end


def fail(*_):
    raise ConnectionError("planned")


class Game:
    def __init__(self, scheduler=None, **options):
        self.log, self.script, self.events, self.problems = [], {}, [], []
        self.system = system = BuffSystem(scheduler, on_problem=self.problems.append, **options)
        system.effects.register("scripted", lambda name: Scripted(self, name))
        for action in ("stack", "refresh", "replace"):
            system.strategies.register(action, Always(action))
        self.define("rage", "a", "b", "c", duration=1000, max_stacks=3, strategy="stack")
        self.define("ward", "w")
        system.subscribe(lambda event: self.events.append(str(event)))
        system.start()
        self.hero = Unit("hero")
        system.attach(self.hero)

    def define(self, name, *effects, **keys):
        uses = tuple(EffectUse("scripted", effect) for effect in effects)
        return self.system.define(BuffDefinition(id=name, effects=uses, **keys))

    def forget(self):
        self.log.clear()
        self.events.clear()
