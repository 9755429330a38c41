"""Builds the query for a question about events."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import timedelta

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue import anchors
from suspect_core.dialogue.arguments import Reading, worded
from suspect_core.dialogue.clock import Timing, case_days, timing, whole_case
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.deeds import MOVING, Deed
from suspect_core.dialogue.ellipsis import PINNED, THERE, YOU
from suspect_core.dialogue.guesswork import loosened, overlap
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import EVENT, Unclear, bound, kind_of, last_events, sense_of
from suspect_core.dialogue.search import Found, between, search
from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import category
from suspect_core.language.times import assembled
from suspect_core.language.verbs import class_of, classes
from suspect_core.query.conditions import holders
from suspect_core.query.engine import role_of
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Focus, Operator, Query

MOST_OCCASIONS = 3  # beyond these he asks which day
MOST_EVENTS = 11
ABOUT_THEN = timedelta(minutes=10)
_LIGHT = ("be", "do", "happen", "go", "meet", "use", "have")
_BESIDES = {Focus.AGENT: Role.AGENT, Focus.THEME: Role.THEME, Focus.PLACE: Role.PLACE}
_FILLED = {Focus.AGENT: Role.AGENT, Focus.MANNER: Role.MANNER}
_PRONOUN_ROLES = {"someone": Role.AGENT, "something": Role.THEME, "somewhere": Role.PLACE}


@dataclass(frozen=True)
class Inquiry:
    clause: Clause  # whose words the reply may deny
    query: Query
    sense: str = ""
    events: tuple[Event, ...] = ()
    span: Span | None = None
    guessed: bool = False
    deeper: bool = False
    figurative: bool = False


def inquire(clause: Clause, context: Context, world: World) -> Inquiry:
    return _Inquirer(clause, context, world).inquire()


def pin(events: tuple[Event, ...] | list[Event]) -> Condition:
    return Condition(Operator.EVENT, values=tuple(event.id for event in events))


class _Inquirer:
    def __init__(self, clause: Clause, context: Context, world: World) -> None:
        self.context, self.world = context, world
        self.told = last_events(context, world)
        self.me = Condition(Operator.EQUAL, None, (world.suspect,))
        self.clause = self.with_implied_place(clause)
        self.sense = sense_of(self.clause)
        if self.sense in MOVING and _has_object(self.clause, world):
            self.sense = ""
        self.focus = _focus(self.clause, world)
        self.anchor: tuple[Event, ...] = ()

    def inquire(self) -> Inquiry:
        if PINNED in self.clause.marks and self.told:
            return self.pinned()
        times = self.timing()
        if isinstance(times, Inquiry):
            return times
        if self.sense in ("leave", "arrive", "return") and (moved := self.coming_or_going(times)):
            return moved
        spans: list[Span | None] = [
            *times.spans,
            *(
                times.wider
                if self.names_deed or not times.spans
                else times.wider[:2] * self.verifies
            ),
        ]
        if (
            self.focus is Focus.COUNT
            and self.clause.times
            and not any(p.dated for _, p in self.clause.times)
        ):
            daily = [*times.spans, *times.wider]  # "at night" means any night
            more_days = (pin([e for span in daily for e in select(between(span), self.world)]),)
            found = search(self.clause, [None], self.context, self.world, more_days)
            return self.settled(found, Timing())
        if self.verifies and times.guessed and times.spans and not self.names_deed:
            spans = spans[:1]
        more = self.further_conditions()
        if not spans:
            more, spans = self.from_context(more)
        soft = not self.clause.times and not self.clause.link and self.narrows
        favoured = frozenset(self.context.last_events) if soft else frozenset()
        favoured = self.on_content() or favoured
        found = search(
            self.clause, spans, self.context, self.world, more, favoured, self.same_deed()
        )
        found = self.without_absent(found)
        if times.needs_day and not (self.specific and len(times.wider) > 0):
            raise Unclear(Lack.DAY)
        if times.needs_day and not found.events:
            found = replace(
                found, span=None, conditions=(*found.conditions, *between(times.wider[0]))
            )
        return self.settled(self.narrowed(found, soft), times)

    # What kind of question it is

    @property
    def verifies(self) -> bool:
        return self.focus is Focus.VERIFY

    @property
    def names_deed(self) -> bool:
        named = any(m.deeds or m.events for m in self.clause.phrases)
        return named or (bool(self.clause.verbs) and not self.sense and not self.clause.ongoing)

    @property
    def specific(self) -> bool:
        """Whether it picks out some events without help from the context."""
        named = any(
            m.pronoun not in ("you", "someone", "something", "somewhere")
            for m in self.clause.phrases
        )
        asked = bool(
            self.clause.asked and self.clause.asked.words and not self.clause.asked.pronoun
        )
        return (
            named
            or asked
            or bool(self.clause.purpose)
            or (bool(self.clause.verbs) and not self.sense)
        )

    @property
    def narrows(self) -> bool:
        clause = self.clause
        pointing = any(
            m.pronoun in ("he", "she", "it", "there", "that", "they") for m in clause.phrases
        )
        general = (
            self.focus in (Focus.TIME, Focus.ACCOUNT)
            and not pointing
            and self.sense not in ("leave", "arrive", "return")
            and not clause.marks & {"start", "end"}
        )
        pointing = pointing or any(
            m.deeds and m.determiner in ("that", "this", "the") for m in clause.phrases
        )
        general = (general and not any(m.determiner == "that" for m in clause.phrases)) or (
            self.verifies and not pointing
        )
        return not (
            general
            or self.focus is Focus.COUNT
            or clause.marks & {"ever", "else", "again", "still", "other day"}
            or clause.pick is not None
        )

    def with_implied_place(self, clause: Clause) -> Clause:
        """ "Did you go back?" means there, and "when did you get back?" means home."""
        sense, world = sense_of(clause), self.world
        placed = any(
            kind_of(m, world) is Kind.PLACE or m.strange or m.pronoun == "somewhere"
            for m in clause.phrases
        )
        riding = any(lexicon_of(world).vehicles.intersection(m.ids) for m in clause.phrases)
        mine = clause.subject is not None and clause.subject.pronoun == "you"
        if (
            sense not in ("leave", "arrive", "return")
            or _has_object(clause, world)
            or placed
            or (riding and sense != "return")
            or not mine
            or clause.focus is Focus.PLACE
        ):
            return clause
        outing = " out" in clause.verbs[0] and not clause.verbs[0].startswith("get")
        homeward = (sense == "return" and (clause.focus is not None or riding)) or clause.verbs[
            0
        ] == "get in"
        if world.home and (outing or homeward or not self.context.last_place):
            ids = (
                world.around(world.home)
                if homeward and any(e.destination for e in self.told)
                else (world.home,)
            )
            return replace(clause, mentions=(*clause.mentions, Mention("home", ids=ids)))
        if (
            sense == "leave"
            and clause.focus is Focus.TIME
            and any(e.destination for e in self.told)
        ):
            return replace(
                clause, verbs=("go",), mentions=(*clause.mentions, Mention("it", pronoun=EVENT))
            )
        last = self.told[-1] if self.told else None
        if last and sense != "return" and (place := last.destination or last.place):
            return replace(clause, mentions=(*clause.mentions, replace(THERE, ids=(place,))))
        return bound(replace(clause, mentions=(*clause.mentions, THERE)), self.context, world)

    def pinned(self) -> Inquiry:
        role = _FILLED.get(self.focus)
        filled = [event for event in self.told if role and holders(event, role, self.world)]
        conditions: Reading = (pin(filled or self.told), *self.further_conditions())
        reasons = self.context.last_reasons
        deeper = (
            self.focus is Focus.REASON
            and bool(reasons)
            and (
                self.clause.words in ("why", "and why", "why is that", "why was that")
                or reasons[-1] in self.world.motives
            )
        )
        if deeper:
            return self.deeper(reasons)
        asked = self.clause.asked
        if asked and asked.strange and asked.words:
            conditions += (Condition(Operator.WORDS, values=worded(asked.words)),)
        focus = Focus.ACTION if self.focus is Focus.THEME and self.sense else self.focus
        sense = self.sense if self.sense in ("be", "go", "meet") or self.focus is Focus.END else ""
        places = {event.place for event in self.told}
        if (
            sense in ("be", "go")
            and len(places) == 1
            and not any(e.destination for e in self.told)
            and None not in places
        ):
            conditions += (Condition(Operator.AT, values=(self.told[0].place or "",)),)
        events = select(conditions, self.world)
        self.limit(events)
        if focus is Focus.REASON and not sense and (sequel := _sequel(events, self.world)):
            return Inquiry(
                self.clause, Query(focus, (pin((*events, sequel)),)), events=events, figurative=True
            )
        return Inquiry(self.clause, Query(focus, conditions), sense, events)

    def deeper(self, reasons: tuple[str, ...]) -> Inquiry:
        """The values are reasons that he has given, the first of them the events' own."""
        given = Condition(Operator.EQUAL, Role.REASON, reasons)
        return Inquiry(
            self.clause, Query(Focus.REASON, (pin(self.told), given)), "", self.told, deeper=True
        )

    # Time

    def timing(self) -> Timing | Inquiry:
        """An Inquiry if the anchor never happened, so that he denies that instead."""
        clause, base = self.clause, self.context.last_time
        parts = [(link, point) for link, point in clause.times if point.lasting is None]
        own = timing(assembled(parts)[0], base, self.world) if parts else Timing()
        if not clause.link:
            return own
        if clause.anchor is not None:
            scene = (
                replace(self.context, last_time=own.spans[0], last_events=())
                if own.spans and clause.link != "at"
                else self.context
            )
            found = _anchor(clause.anchor, scene, self.world)
            if not found.events and (plain := loosened(clause.anchor, self.world)):
                found = _anchor(plain, scene, self.world)
            if not found.events:
                return replace(found, query=replace(found.query, focus=Focus.TIME))
            self.anchor = anchors.likeliest(found.events, clause.link, scene)
            edge = _edge(found, self.anchor)
            if clause.link == "while" and (found.sense in MOVING or "end" in found.clause.marks):
                self.clause = clause = replace(clause, link="after")
        elif self.told or base:
            self.anchor = (
                occasions(self.told)[-1 if clause.link == "after" else 0] if self.told else ()
            )
            edge = hull(self.anchor) if self.anchor else base or whole_case(self.world)
            last = self.context.last_query
            if last and last.focus is Focus.END and not self.verifies:
                edge = Span(edge.end, edge.end)
        elif own.spans or self.names_deed:
            self.clause = replace(clause, link="")
            return own
        else:
            raise Unclear(Lack.TIME)
        if clause.link == "at":
            return timing(assembled(parts)[0], edge, self.world)
        window = anchors.window(clause.link, edge, self.world)
        if own.spans:
            return Timing((anchors.clipped(window, own.spans[0]) or own.spans[0],))
        return Timing((anchors.same_day(window, clause.link) if self.sense == "leave" else window,))

    def from_context(self, more: Reading) -> tuple[Reading, list[Span | None]]:
        """A question with no time of its own may be about the moment under discussion."""
        clause, last = self.clause, self.context.last_time
        pronouns = {mention.pronoun for mention in clause.phrases}
        if (
            clause.pick is not None
            and not self.specific
            and self.told
            and self.focus is Focus.ACTION
        ):
            if self.told[-1].destination:
                self.clause, self.anchor = replace(clause, link="after", pick=None), self.told
                return more, [anchors.window("after", hull(self.told), self.world)]
            return more, [anchors.stay_around(self.told, self.world)]
        if (
            EVENT in pronouns
            or "ever" in clause.marks
            or clause.pick is not None
            or self.focus is Focus.COUNT
        ):
            return more, [None]
        company = self.sense == "be" and any(
            kind_of(m, self.world) is Kind.PERSON and m.pronoun != "you" for m in clause.phrases
        )
        here = (
            "there" in pronouns
            and self.sense in ("be", "meet", "do")
            and (company or "someone" in pronouns or "alone" in clause.marks)
        )
        tool = (
            self.sense in ("use", "have")
            and not clause.present
            and any(m.determiner in ("a", "an", "any") for m in clause.mentions)
        )
        company = company or (
            self.sense == "meet" and bool(clause.subject and clause.subject.pronoun == "someone")
        )
        ongoing = clause.ongoing and not (clause.mood is Mood.STATEMENT and clause.entities[1:])
        tool = tool and sum(m.pronoun != "you" for m in clause.mentions) == 1
        about_then = self.verifies and (ongoing or company or here or tool) and not clause.present
        if self.specific and not about_then and "then" not in clause.marks:
            return more, [None]
        if (
            self.sense == "meet"
            and last
            and not self.specific
            and self.focus is Focus.AGENT
            and self.context.last_clause
            and self.context.last_clause.times
            and self.context.last_clause.focus is None
        ):
            asked = timing(assembled(self.context.last_clause.times)[0], last, self.world).spans
            return more, [*asked[:1]] or [last]
        if self.sense == "go" and self.focus is Focus.PLACE and self.told:
            ended = self.context.last_query and self.context.last_query.focus is Focus.END
            before = None if ended else self.context.last_clause
            if not any(e.destination for e in self.told) and not (
                before and sense_of(before) in MOVING
            ):
                self.clause, self.anchor = replace(clause, link="after"), self.told
                return more, [anchors.window("after", hull(self.told), self.world)]
        if self.told and not (last and last.instant and (clause.ongoing or self.sense == "be")):
            if "then" in clause.marks or here:
                return more, [
                    anchors.stay_around(self.told, self.world)
                    if here or self.specific
                    else hull(self.told)
                ]
            return (*more, pin(self.told)), [None]
        if last or self.specific or len(case_days(self.world)) == 1:
            return more, [last]
        if self.sense in ("meet", "use", "have") or self.focus is Focus.ACCOUNT:
            return more, [None]
        raise Unclear(Lack.TIME)

    # Conditions beyond the verb and the nouns

    def further_conditions(self) -> Reading:
        clause, found = self.clause, []
        if "alone" in clause.marks and self.verifies:
            found.append(Condition(Operator.ALONE))
        if "else" in clause.marks and (besides := self.besides()):
            found.append(besides)
        elif (
            (self.focus is Focus.AGENT and self.sense in ("meet", "go"))
            or "together" in clause.marks
        ) or (
            self.focus is Focus.AGENT
            and self.sense == "be"
            and clause.times
            and not any(p.clock is not None for _, p in clause.times)
        ):
            found.append(Condition(Operator.EXISTS, Role.AGENT))
        if self.focus is Focus.MANNER and self.sense == "use" and not self.told:
            found.append(Condition(Operator.EXISTS, Role.MANNER))
        if "other day" in clause.marks and (last := self.context.last_time):
            midnight = last.begin.replace(hour=0, minute=0)
            found.append(
                Condition(Operator.EXCEPT, Role.TIME, span=Span(midnight, midnight + timedelta(1)))
            )
        lasting = [point.lasting for _, point in clause.times if point.lasting]
        if lasting and self.verifies:
            found.append(Condition(Operator.LASTS, values=(str(lasting[0]),)))
        if qualities := [word for word in clause.qualities if not word.endswith("ly")]:
            found.append(Condition(Operator.WORDS, values=worded(" ".join(qualities))))
        return tuple(found)

    def besides(self) -> Condition | None:
        clause, world = self.clause, self.world
        roles = [_PRONOUN_ROLES[m.pronoun] for m in clause.phrases if m.pronoun in _PRONOUN_ROLES]
        role = next(iter(roles), _BESIDES.get(self.focus))
        if role is None or (role is Role.THEME and self.sense in ("do", "happen")):
            return None
        named = tuple(key for m in clause.phrases if m.link == "besides" for key in m.ids)
        if role is Role.PLACE:
            told = tuple(event.destination or event.place or "" for event in self.told)
        else:
            held = (key for event in self.told for key in holders(event, role, world))
            told = tuple(key for key in held if key in self.context.last_named)
        if role is Role.THEME and not named and not told:
            told = self.context.last_thing[:1]
        return Condition(Operator.EXCEPT, role, named or told)

    def same_deed(self) -> Deed | None:
        """In "did you take anything else?", the verb means what it meant of the first thing."""
        if "else" not in self.clause.marks or self.sense:
            return None
        plain = tuple(
            replace(m, link="") if m.link == "besides" else m for m in self.clause.mentions
        )
        told = frozenset(self.context.last_events)
        first = search(
            replace(self.clause, mentions=plain), [None], self.context, self.world, (), told
        )
        fits = plain != self.clause.mentions or any(event.id in told for event in first.events)
        return first.deed if first.events and fits else None

    def on_content(self) -> frozenset[str]:
        """The first event that best fits an embedded clause: "...that it was coming"."""
        if not self.clause.content:
            return frozenset()
        frames = [class_of(verb) for verb in self.clause.verbs]
        learning = any(frame.aim or frame.topical for frame in frames)
        pool = [e for e in self.world.events if not learning or class_of(e.action).topical]
        scores = [(overlap(self.clause.content, event, self.world), event.id) for event in pool]
        best = max((score for score, _ in scores), default=0)
        return frozenset([key for score, key in scores if score == best > 0][:1])

    def without_absent(self, found: Found) -> Found:
        """One does not see a man by telephoning him."""
        if found.deed.sense not in ("meet", "be") or not found.events:
            return found
        present = [
            e for e in found.events if not (class_of(e.action).remote and self.world.company(e))
        ]
        if len(present) == len(found.events) or not any(
            role_of(c, self.world) is Role.AGENT for c in found.conditions
        ):
            return found
        remote = tuple(verb for frame in classes().values() if frame.remote for verb in frame.same)
        in_person = Condition(Operator.EXCEPT, Role.ACTION, remote)
        return replace(found, conditions=(*found.conditions, in_person), events=tuple(present))

    def coming_or_going(self, times: Timing) -> Inquiry | None:
        """Leaving and arriving are the two ends of a stay or of a journey."""
        clause, world = self.clause, self.world
        if self.focus not in (Focus.TIME, Focus.END, Focus.VERIFY) or times.needs_day:
            return None
        span = times.spans[0] if times.spans else None
        if span and not span.instant and times.wider and not self.verifies:
            span = times.wider[0]
        places = [m for m in clause.mentions if kind_of(m, world) is Kind.PLACE]
        riding = any(lexicon_of(world).vehicles.intersection(m.ids) for m in clause.phrases)
        if riding and not clause.subject:
            self.clause = clause = replace(clause, subject=YOU)
        if not riding and not (places and clause.subject and clause.subject.pronoun == "you"):
            return None
        leaves = self.sense == "leave"
        onward = riding or any(mention.link in ("to", "for") for mention in places)
        if leaves and self.verifies and not onward and not (span and span.instant):
            homes = [key for key in places[0].ids if key in world.around(world.home)]
            away = Condition(Operator.EXCEPT, Role.PLACE, tuple(homes) or places[0].ids[:1])
            conditions = (self.me, away, *between(span), *self.further_conditions())
            return Inquiry(
                clause, Query(self.focus, conditions), "leave", select(conditions, world), span
            )
        if self.verifies and not (span and span.instant):
            return None
        as_going = replace(clause, verbs=("be" if leaves and not onward else "go",))
        favoured = (
            frozenset(self.context.last_events)
            if span is None and "again" not in clause.marks
            else frozenset()
        )
        found = search(as_going, [None], self.context, world, favoured=favoured)
        journey = any(event.destination for event in found.events)
        ends = leaves != journey or (leaves and not onward and not journey)
        if journey and leaves and not onward:
            found = replace(
                found, conditions=(self.me, Condition(Operator.FROM, values=places[0].ids))
            )
        near = (
            Span(span.begin - ABOUT_THEN, span.end + ABOUT_THEN) if span and span.instant else span
        )
        conditions = found.conditions
        if near:
            conditions += (Condition(Operator.ENDS if ends else Operator.BEGINS, span=near),)
            if journey and not select(conditions, world):
                conditions = (
                    self.me,
                    Condition(Operator.AT, values=places[0].ids if places else ()),
                    replace(conditions[-1], operator=Operator.ENDS if leaves else Operator.BEGINS),
                )
                ends = leaves
        events = select(conditions, world)
        if (
            journey
            and "again" in clause.marks
            and len(occasions(events)) > 1
            and clause.pick is None
        ):
            conditions, events = (*conditions, pin(events[-1:])), events[-1:]
        if (
            len(occasions(events)) > 1
            and self.context.last_time
            and clause.pick is None
            and (span is None or clause.link)
        ):
            run = (
                occasions(events)[0]
                if clause.link == "after"
                else anchors.likeliest(events, "", self.context)
            )
            conditions, events = (*conditions, Condition(Operator.DURING, span=hull(run))), run
        self.limit(events if clause.pick is None else ())
        focus = self.focus if self.verifies else Focus.END if ends else Focus.TIME
        return Inquiry(
            clause,
            Query(focus, conditions, pick=clause.pick),
            self.sense,
            events,
            span if self.verifies else None,
        )

    # From all the matches to those that are meant

    def narrowed(self, found: Found, soft: bool) -> Found:
        events, clause, world = found.events, self.clause, self.world
        chosen = self.chosen(found, soft)
        staying = found.deed.sense in ("be", "go", "meet") and self.focus in (
            Focus.TIME,
            Focus.END,
            Focus.DURATION,
        )
        staying = staying and not any(c.operator is Operator.EVENT for c in found.conditions)
        if staying and self.specific and chosen and (found.span or chosen != events):
            whole = (
                *found.conditions,
                Condition(
                    Operator.DURING,
                    span=found.span if chosen == events and found.span else hull(chosen),
                ),
            )
            return replace(found, conditions=whole, events=select(whole, world), span=None)
        if chosen == events:
            return found
        if not chosen and self.sense == "go" and not self.specific:
            here = tuple({event.place or "" for event in events})
            return replace(
                found,
                conditions=(*found.conditions, Condition(Operator.EXCEPT, Role.PLACE, here)),
                events=(),
            )
        stepped = bool(clause.link) and not clause.times
        return replace(
            found,
            conditions=(*found.conditions, pin(chosen)),
            events=chosen,
            span=None if stepped else found.span,
        )

    def chosen(self, found: Found, soft: bool) -> tuple[Event, ...]:
        events, clause, world = found.events, self.clause, self.world
        link = clause.link if clause.link in ("before", "after") and not clause.times else ""
        if not events:
            return events
        if clause.link in ("before", "after"):
            events = tuple(event for event in events if event not in self.anchor)
        goes = self.sense == "go" and found.span and not found.span.instant
        if goes and found.span and (self.focus is Focus.PLACE or not self.specific):
            near = anchors.same_day(found.span, link) if link == "before" else found.span
            moved = anchors.moves(
                replace(near, end=min(near.end, near.begin + 2 * anchors.HORIZON))
                if link
                else near,
                world,
            )
            events = tuple(event for event in events if event in moved)
        if link and found.span and self.focus is not Focus.COUNT:
            if (
                self.names_deed
                or ("again" in clause.marks and self.specific and not self.verifies)
                or self.sense == "meet"
            ):
                return occasions(events)[0 if link == "after" else -1] if events else ()
            if (
                goes
                and self.verifies
                and link == "after"
                and self.specific
                and not clause.marks & {"again", "ever"}
            ):
                following = anchors.moves(found.span, world)[:1]
                return tuple(event for event in events if event in following) or events[:1]
            return anchors.nearest(events, link, found.span)
        if (
            clause.pick is not None
            and self.focus in (Focus.ACTION, Focus.PLACE, Focus.AGENT)
            and not self.names_deed
        ):
            begun = [e for e in events if found.span is None or e.span.begin > found.span.begin]
            pool = (
                begun if clause.pick == 0 and self.focus is not Focus.ACTION and begun else events
            )
            one = pool[clause.pick] if -len(pool) <= clause.pick < len(pool) else None
            self.clause = replace(clause, pick=None)
            return tuple(event for event in events if one and event.span == one.span)
        if clause.content:
            best = max(overlap(clause.content, event, world) for event in events)
            events = tuple(e for e in events if overlap(clause.content, e, world) == best)
        if (
            "again" in clause.marks
            and len(events) > 1
            and all(e.destination for e in events)
            and not self.verifies
            and self.focus is not Focus.COUNT
        ):
            return events[-1:]
        if soft and not any(c.operator is Operator.EVENT for c in found.conditions):
            return self.in_context(events)
        return events

    def in_context(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        last = self.context.last_time
        told = tuple(event for event in events if event.id in self.context.last_events)
        if (
            told
            and self.focus is Focus.REASON
            and self.sense in ("be", "go", "meet")
            and not any(e.destination for e in told)
        ):
            return next(run for run in occasions(events) if told[0] in run)
        if told and not (self.clause.ongoing and last and last.instant) and not self.names_deed:
            visit = anchors.stay_around(told, self.world)
            wide = (
                self.focus in (Focus.ACTION, Focus.REASON, Focus.AGENT) and not self.clause.ongoing
            )
            there = any(kind_of(m, self.world) is Kind.PLACE for m in self.clause.mentions)
            return (
                tuple(e for e in events if e.span.overlaps(visit))[:4]
                if wide and there and len(told) < 2 and visit.length < timedelta(hours=3)
                else told
            )
        if told or last is None:
            return told or events
        visit = anchors.stay_around(self.told, self.world) if self.told else last
        then = tuple(event for event in events if event.span.overlaps(visit))
        then = then or (
            tuple(e for e in events if e.span.overlaps(last))
            if last.length > timedelta(hours=12)
            else ()
        )
        that_day = tuple(e for e in events if e.span.begin.date() == last.begin.date())
        return then or (that_day if len(occasions(events)) > MOST_OCCASIONS else ()) or events

    def settled(self, found: Found, times: Timing) -> Inquiry:
        clause, world = self.clause, self.world
        conditions = (*found.conditions, *between(found.span))
        if (
            not any(
                c.operator is Operator.EVENT or world.suspect in c.values or c.role is Role.ACTION
                for c in conditions
            )
            and self.focus is not Focus.ACCOUNT
            and not clause.subject
            and self.sense != "happen"
            and not self.specific
        ):
            conditions = (self.me, *conditions)
        focus, pick = self.focus, clause.pick
        if focus is Focus.THEME and found.deed.sense and found.deed.sense != "have":
            focus = Focus.ACTION
        whereabouts = (
            focus is Focus.PLACE
            and clause.subject
            and kind_of(clause.subject, world) is Kind.THING
            and found.deed.sense == "be"
        )
        thing = any(kind_of(m, world) is Kind.THING for m in clause.phrases)
        kept = clause.verbs[:1] == ("end up",) or (
            found.deed.sense == "have" and focus in (Focus.AGENT, Focus.SUBJECT)
        )
        fate = (thing and kept) or (
            focus is Focus.ACTION
            and any(
                m.link in ("with", "to") and kind_of(m, world) is Kind.THING
                for m in clause.mentions
            )
        )
        if (
            ((whereabouts and clause.present) or (fate and not found.span))
            and found.events
            and not pick
        ):
            conditions = tuple(c for c in conditions if c.operator is not Operator.EVENT)
            handled = select(conditions, world)
            gone = [
                e
                for e in handled
                if class_of(e.action).parts_with or class_of(e.action).name == "hide"
            ]
            used = [e for e in handled if e.manners and fate]
            conditions, focus = (
                (*conditions, pin(gone[-1:] or used[-3:] or handled[-1:])),
                Focus.ACTION,
            )
        query = Query(focus, conditions, pick=pick, unless=self.unless(found))
        events = select(conditions, world)
        if (
            focus is Focus.REASON
            and found.deed.sense not in ("be", "go", "meet")
            and (sequel := _sequel(events, world))
        ):
            return Inquiry(
                clause, Query(focus, (pin((*events, sequel)),)), events=events, figurative=True
            )
        if pick is None:
            self.limit(events)
        elif events:
            runs = occasions(events)
            events = runs[pick] if -len(runs) <= pick < len(runs) else ()
        guessed = times.guessed or (
            found.span in times.wider and found.span is not None and found.span.instant
        )
        named = found.span if clause.times or (found.span and found.span.instant) else None
        return Inquiry(clause, query, found.deed.sense, events, named, guessed)

    def unless(self, found: Found) -> Reading:
        clause, world = self.clause, self.world
        if not self.verifies or not found.events:
            return ()
        at = next((c for c in found.conditions if c.operator is Operator.AT), None)
        if "whole" in clause.marks and found.span and found.deed.frame.name == "rest":
            other = Condition(Operator.EXCEPT, Role.ACTION, found.deed.frame.same)
            return self.me, other, *between(found.span)
        stays = "whole" in clause.marks or clause.verbs[:1] in (("stay",), ("remain",))
        if at and found.span and found.deed.sense == "be" and stays:
            return self.me, Condition(Operator.EXCEPT, Role.PLACE, at.values), *between(found.span)
        if Condition(Operator.ALONE) in found.conditions:
            rest = (c for c in found.conditions if c.operator is not Operator.ALONE)
            return *rest, *between(found.span), Condition(Operator.EXISTS, Role.AGENT)
        things = tuple(
            key
            for c in found.conditions
            for key in c.values
            if key in world.entities and world.entities[key].kind is Kind.THING
        )
        keeps = clause.present or clause.verbs[0] in ("keep", "retain", "hang on to")
        if found.deed.sense in ("have", "be") and things and keeps:
            verbs = tuple(
                verb for frame in classes().values() if frame.parts_with for verb in frame.same
            )
            mine = Condition(Operator.EQUAL, Role.SUBJECT, (world.suspect,))
            return (
                mine,
                Condition(Operator.EQUAL, Role.ACTION, verbs),
                Condition(Operator.EQUAL, Role.THEME, things),
            )
        return ()

    def limit(self, events: tuple[Event, ...]) -> None:
        """Asks which day in place of a flood."""
        days = {event.span.begin.date() for event in events}
        if self.focus in (Focus.VERIFY, Focus.COUNT) or len(days) < 2:
            return
        listed = self.focus in (Focus.AGENT, Focus.THEME, Focus.SUBJECT, Focus.MANNER)
        distinct = len({(event.action, event.themes, event.agents) for event in events})
        if self.focus in (Focus.ACTION, Focus.ACCOUNT):
            flood = len(events) > MOST_EVENTS
        elif self.focus is Focus.PLACE:
            flood = len({event.destination or event.place for event in events}) > 7
        else:
            flood = distinct > 6 if listed else len(occasions(events)) > MOST_OCCASIONS + 1
        if flood:
            raise Unclear(Lack.DAY)


def _focus(clause: Clause, world: World) -> Focus:
    focus, sense, asked = clause.focus, sense_of(clause), clause.asked
    link = asked.link if asked else ""
    if focus is None:
        return Focus.VERIFY
    if focus is Focus.TIME and ("end" in clause.marks or link == "until"):
        return Focus.END
    if (
        focus is Focus.THEME
        and sense == "be"
        and link in ("with", "in", "at")
        and clause.subject
        and clause.subject.pronoun == "you"
        and PINNED not in clause.marks
    ):
        return Focus.ACTION
    if focus is Focus.THEME and sense in ("do", "happen") and not link:
        return Focus.ACCOUNT if sense == "happen" and not clause.link else Focus.ACTION
    if focus is Focus.THEME and (
        sense == "use"
        or (
            link in ("with", "by", "using")
            and not class_of(clause.verbs[0] if clause.verbs else "").name == "come"
        )
    ):
        return Focus.MANNER
    if (
        focus is Focus.THEME
        and link == "for"
        and not (clause.verbs and class_of(clause.verbs[-1]).theme)
    ):
        return Focus.REASON if sense or PINNED in clause.marks else focus
    if (
        focus is Focus.MANNER
        and asked
        and asked.words
        and not sense
        and not link
        and PINNED not in clause.marks
    ):
        return Focus.THEME
    if (
        focus is Focus.AGENT
        and not clause.subject
        and sense in ("do", "")
        and not link
        and PINNED not in clause.marks
    ):
        return Focus.SUBJECT
    return focus


def _anchor(anchor: Clause, context: Context, world: World) -> Inquiry:
    subject = anchor.subject or (YOU if anchor.verbs else None)
    anchor = replace(
        anchor, subject=subject, verbs=anchor.verbs or ("be",), ongoing=False, focus=None
    )
    if anchor.verbs == ("be",) and "again" in anchor.marks:
        anchor = replace(anchor, verbs=("return",), subject=YOU)
    if sense_of(anchor) in MOVING:
        anchor = replace(anchor, focus=Focus.TIME)
    inquirer = _Inquirer(bound(anchor, context, world), context, world)
    moving = inquirer.sense in ("leave", "arrive", "return")
    inquirer.focus = Focus.TIME if moving or inquirer.sense in ("be", "go") else Focus.VERIFY
    inquirer.limit = lambda events: None  # type: ignore[method-assign]
    return inquirer.inquire()


def _edge(anchor: Inquiry, events: tuple[Event, ...]) -> Span:
    span = hull(events)
    journey = any(event.destination for event in events)
    if (
        anchor.query.focus is Focus.END
        or "end" in anchor.clause.marks
        or (anchor.sense == "go" and journey and False)
    ):
        return Span(span.end, span.end)
    if anchor.sense in ("arrive", "return", "leave") or "start" in anchor.clause.marks:
        return Span(span.begin, span.begin)
    return span


def _has_object(clause: Clause, world: World) -> bool:
    """One returns to a place, but one also returns a book."""
    vehicles = lexicon_of(world).vehicles
    objects = [m for m in clause.mentions if not m.link and not vehicles.intersection(m.ids)]
    return any(
        kind_of(m, world) is Kind.THING
        or (m.strange and category(m.words.rpartition(" ")[2]) == "thing")
        for m in objects
    )


def _sequel(events: tuple[Event, ...], world: World) -> Event | None:
    """What explains an event that has no reason: the next use of its thing, or the journey after."""
    if len(events) != 1 or events[0].reasons or not events[0].themes:
        return None
    event = events[0]
    later = anchors.own(Span(event.span.end, event.span.end + timedelta(hours=3)), world)
    for other in (other for other in later if other.reasons and other is not event):
        places = lexicon_of(world).about([other.destination]) if other.destination else ()
        if not {*event.themes}.isdisjoint((*other.themes, *other.manners, *places)):
            return other
    return None
