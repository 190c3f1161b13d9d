"""A table at which a game is played: moves, computer turns, hints, taking back and playing again."""

from collections import ChainMap
from collections.abc import Sequence
from typing import Any

from boopuff import speech
from boopuff.core.engine.bots import Advice, Adviser, Bot
from boopuff.core.engine.chance import read_seed, stream
from boopuff.core.engine.events import TAKE_BACK, Event, TakenBack
from boopuff.core.engine.match import Checkpoint, Match
from boopuff.core.engine.records import read_record
from boopuff.core.engine.rules import Json, Rules
from boopuff.core.errors import BoopuffError, label
from boopuff.core.spec.lazy_bots import Bots
from boopuff.games import GAMES, load_match
from boopuff.table.base import HOST, Table, host_only
from boopuff.table.decorations import DecorationPicker, decorated
from boopuff.table.events import LastGame, MoreGames, NewGame, Plan
from boopuff.table.hider import Hider
from boopuff.table.hints import Hints, Progress
from boopuff.table.seats import VERBS, Seats, read_seats

#: Any device sends this when it is ready to show a bot's move, which sets the pace.
COMPUTER = "computer"
#: To play afresh is to leave out the secret options, such as a built house, which the end has given away.
PLAY_AGAIN, PLAY_AFRESH, NEXT_LEVEL = "play again", "play afresh", "next level"
_LAST_GAME = {"last game on": True, "last game off": False}


class GameTable(Table):
    def __init__(
        self, match: Match, seats: object, extra_bots: Bots | None = None, decoration: object = None
    ) -> None:
        """`extra_bots` are further bots that seats may name. A table with one seated cannot be restored.

        `decoration` is what the match's record carried.
        """
        self._spec = GAMES[match.name]
        self._makers: Bots = ChainMap(dict(extra_bots or {}), self._spec.bots)  # type: ignore[arg-type]
        given, hiding = read_seats(seats), self._spec.hider
        hider = given.pop(hiding.seat, None) if hiding else None
        self._seats = Seats(match.players, self._makers, given)
        self._hider = hiding and Hider(hiding, match.name, self._seats, hider)
        stored = self._seats.stored()
        if self._hider and self._hider.device:
            stored[self._hider.seat] = self._hider.who
        self._last_game = False
        self._decorations = DecorationPicker(self._spec.decorations, decoration)
        record = decorated(match.record(), self._decorations.carried)
        super().__init__(match.name, {"record": record, "seats": stored})
        self._begin(match)
        self._happened = match.history[-1:]

    def view(self) -> Json:
        return self._match.view()

    def legal_actions(self) -> list[str]:
        return self._match.legal_actions()

    def movers(self) -> dict[str, str]:
        hider = self._hider
        return self._seats.movers() | ({hider.seat: hider.device} if hider and hider.device else {})

    def summary(self) -> Json:
        faces = self._seats.faces()
        if self._hider and "face" in self._hider.who:
            faces[self._hider.seat] = self._hider.who["face"]
        return super().summary() | ({"faces": faces} if faces else {})

    def update(self, device: str, now: float) -> Json:
        update, match = super().update(device, now), self._match
        update["board_facts"] = self._spec.board_facts(match, update["view"])
        update["decoration"] = decoration = self._decorations.choose(self.id, self.earlier_games)
        self._decorations.retell(update["scenes"], decoration, match.knowledge)
        update["to_move"] = match.to_move
        if self._hider and (hider := self._hider.shown_to(device, match, self._spec.reveal)):
            update["hider"] = hider
        return update

    def _record(self, match: Match, number: int) -> Json:
        return decorated(match.record(), self._decorations.choose(self.id, number))

    def _begin(self, match: Match) -> None:
        self._match = match
        match.waits_at = self._hider.chooses if self._hider else None
        #: How things stood before the move that waits for the hider's choice.
        self._waiting: Checkpoint | None = None
        #: What the table knew before the events that it tells now.
        self._knew = match.rules.knowledge()
        self._bots: dict[str, Bot] = {}
        self._hints: Hints | None = None
        self._progress = Progress({})
        #: How things stood before each move of a person, back to when the table last learnt something.
        self._before: list[tuple[Checkpoint, Progress]] = []

    def _do(self, device: str, action: str, now: float) -> tuple[Sequence[Event], Json]:
        if action in (PLAY_AGAIN, PLAY_AFRESH, NEXT_LEVEL):
            return self._next_game(device, action)
        if action == TAKE_BACK or action in _LAST_GAME or action.partition(" ")[0] in VERBS:
            return self._arrange(device, action)
        return self._move(device, action)

    def _move(self, device: str, action: str) -> tuple[Sequence[Event], Json]:
        match = self._match
        piece, checkpoint = match.to_move, match.checkpoint()
        plan: tuple[Plan, ...] = ()
        if self._hider and self._waiting:
            self._hider.choose(match, device, action)
            return self._moved(checkpoint), {"steps": match.steps[checkpoint.steps :]}
        if piece and action == COMPUTER:
            action, plan = self._computer_chooses(piece)
        elif piece and not self._seats.moves_for(device, piece):
            raise self._not_your_turn(piece)
        match.play(action)
        return (*plan, *self._moved(checkpoint)), {"steps": match.steps[checkpoint.steps :]}

    def _next_game(self, device: str, action: str) -> tuple[Sequence[Event], Json]:
        if not self._match.over:
            raise BoopuffError("not_over", "This game is not over yet. Finish it first.")
        if device != HOST and device not in self.movers().values():
            message = "Only a player can begin the next game. Claim a piece."
            raise BoopuffError("not_allowed", message, key="not_a_player")
        if self._last_game:
            message = "This was the last game. The host can send 'last game off'."
            raise BoopuffError("not_allowed", message, key="last_game")
        # The last seed is no secret any more, so the next one must not follow from it.
        outcome = {"record": Match(self._rules_for(action), read_seed(None)).record()}
        return self._redo(outcome), outcome

    def _rules_for(self, next_game: str) -> Rules[Any]:
        if next_game == PLAY_AGAIN:
            return self._match.rules
        if next_game == PLAY_AFRESH:
            secrets = {option.name for option in self._spec.options if option.secret}
            same = self._match.rules.resolved()
            return self._spec.rules({name: value for name, value in same.items() if name not in secrets})
        if options := self._next_level():
            return self._spec.rules(options)
        message = "There is no level after this one. Send 'play again'."
        raise BoopuffError("illegal_action", message, key="no_next_level")

    def _next_level(self) -> Json | None:
        return self._spec.next_level(self._match.rules.resolved()) if self._match.over else None

    def _not_your_turn(self, piece: str) -> BoopuffError:
        seat = self._seats[piece]
        by = "another device: wait for it" if seat.device else f"the host: wait, or send 'claim {piece}'"
        by = "the computer: send 'computer'" if seat.bot else by
        message = f"It is {piece}'s turn, and that piece is played by {by}."
        return BoopuffError(
            "not_allowed", message, key="not_your_turn", name=label(f"{self.kind}.piece.{piece}")
        )

    def _redo(self, entry: Json) -> Sequence[Event]:
        if "steps" in entry:
            checkpoint = self._match.checkpoint()
            self._match.follow(entry["steps"])
            return self._moved(checkpoint)
        if "record" in entry:
            record, rules = read_record(entry["record"]), self._match.rules
            # Every finished game is kept, so those with the same options share their rules.
            same = record.options == rules.resolved()
            self._begin(Match(rules, record.seed, record.steps) if same else load_match(entry["record"]))
            return (NewGame(), *self._match.history)
        return self._arrange(entry["device"], entry["action"], entry.get("drawn", ()))[0]

    def _arrange(self, device: str, action: str, drawn: Sequence[str] = ()) -> tuple[Sequence[Event], Json]:
        """A command that is no move. `drawn` is what chance chose for a hider who left with it."""
        if action == TAKE_BACK:
            return self._take_back(device), {}
        if action in _LAST_GAME:
            host_only(device, "say which game is the last")
            self._last_game = _LAST_GAME[action]
            return (LastGame() if self._last_game else MoreGames(),), {}
        hider, match = self._hider, self._match
        if not (hider and hider.change(device, action)):
            self._seats.change(device, action)
        self._hints = None  # the buddies may be others now
        if not (hider and self._waiting):
            return (), {}
        if hider.device:
            return (hider.asks(),), {}
        checkpoint = match.checkpoint()
        match.follow(drawn)
        return self._moved(checkpoint), {"drawn": match.steps[checkpoint.steps :]}

    def _take_back(self, device: str) -> Sequence[Event]:
        host_only(device, "take a move back")
        if not self._before:
            raise BoopuffError(
                "cannot_take_back",
                "Nothing can be taken back: only a move that showed nothing new can be. Play on.",
            )
        checkpoint, self._progress = self._before.pop()
        self._match.rewind(checkpoint)
        self._bots.clear()
        return (TakenBack(),)

    def _moved(self, checkpoint: Checkpoint) -> Sequence[Event]:
        """The events since the checkpoint, with the hider's cues around them."""
        match, hider, waited = self._match, self._hider, self._waiting
        self._knew, self._waiting = checkpoint.knowledge, None
        events = match.history[checkpoint.events :]
        if hider and waited:
            events.insert(0, hider.has_chosen())
        if hider and match.state.chance:
            self._waiting = waited or checkpoint
            self._before.clear()  # the pause itself is news
            return [*events, hider.asks()]
        self._note_move(waited or checkpoint)
        return [*events, hider.is_caught()] if hider and hider.device and match.winners else events

    def _note_move(self, checkpoint: Checkpoint) -> None:
        match, piece = self._match, checkpoint.state.to_move
        assert piece is not None
        # The end gives out the record, and with it the seed.
        if match.over or match.news_since(checkpoint):
            self._before.clear()
        elif not self._seats[piece].bot:
            self._before.append((checkpoint, self._progress))

        events = match.history[checkpoint.events :]
        self._progress = self._progress.after(
            piece,
            hinted=self._needs_hint(piece, checkpoint.state.actions),
            made_progress=any(map(self._spec.is_progress, events)),
            turn_over=match.turn != checkpoint.state.turn,
        )

    def _needs_hint(self, piece: str, actions: Sequence[str]) -> bool:
        return self._seats[piece].little and self._progress.is_stuck(piece) and len(actions) > 1

    def _computer_chooses(self, piece: str) -> tuple[str, tuple[Plan, ...]]:
        match, name = self._match, self._seats[piece].bot
        if name is None:
            raise BoopuffError("illegal_action", f"No computer plays {piece}. Send one of its legal actions.")
        bot, rng = self._bot(name), stream(match.seed, f"bot {len(match.history)}")
        if name != "buddy" or not isinstance(bot, Adviser):
            return match.ask(bot, rng), ()
        view = match.view()
        advice = bot.advise(view, match.history, match.legal_actions(), rng)
        lines = speech.advise(self.kind, advice, view, own_plan=True)
        return advice.action, (Plan(piece, advice.reason, advice.places, tuple(lines)),)

    def _bot(self, name: str) -> Bot:
        if name not in self._bots:
            self._bots[name] = self._makers[name]()
        return self._bots[name]

    def _views_between(self) -> list[Json]:
        if not any(map(self._spec.needs_view_before, self._happened[1:])):
            return []
        knowledge = self._knew
        return [(knowledge := knowledge.after(event)).view() for event in self._happened[:-1]]

    def _game(self) -> Match:
        return self._match

    def _answer(self, question: str) -> Json:
        if question == "recap" and self._last_game and self.over:
            return {"say": ["bedtime.dark"]}
        if self._hider and self._waiting:
            return {"say": [*self._hider.waiting_lines()]}
        if self._hints is None:
            self._hints = Hints(self._spec, [p for p, seat in self._seats.items() if seat.bot == "buddy"])
        if question == "hint":
            return self._hint(self._hints.advice(self._match))
        advising = question in self._spec.narration.advising_questions
        if advising and (request := self._hints.asked_by_a_buddy(self._match)):
            return {"say": self._hint(request)["say"]}
        try:
            return super()._answer(question)
        except BoopuffError as error:
            message = f"{error.message} For a move, ask hint."
            raise BoopuffError(error.code, message, error.key, **error.values) from None

    def _hint(self, advice: Advice) -> Json:
        return {
            "say": speech.advise(self.kind, advice, self.view(), own_plan=False),
            "action": advice.action,
            "reason": advice.reason,
            "places": [*advice.places],
        }

    def _extras(self, device: str, now: float) -> Json:
        match, piece = self._match, self._match.to_move
        return {
            "next_level": options["level"] if (options := self._next_level()) else None,
            "seats": self._seats.shown_to(device),
            "take_back": device == HOST and bool(self._before),
            "hint_due": piece is not None and self._needs_hint(piece, match.legal_actions()),
            "last_game": self._last_game,
        }
