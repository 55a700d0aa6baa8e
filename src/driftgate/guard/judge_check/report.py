"""Reads judge checks. The figures are worked out on each read, so an erased execution leaves them too."""

from collections.abc import Iterator, Mapping, Sequence

import sqlalchemy as sa

from driftgate.errors import NotFound
from driftgate.gate import versions
from driftgate.guard.judge_check.models import (
    MOST_ANSWERS,
    CheckReport,
    CheckSetup,
    CheckStatus,
    Comparison,
    Disagreement,
    Judge,
    JudgeCheck,
    JudgeReport,
    LeftOut,
    Standing,
)
from driftgate.guard.labelling.accuracy import FEWEST_LABELS, FEWEST_OF_A_KIND, Judged, accuracy, rate
from driftgate.guard.models import ScoreStatus
from driftgate.llm import prices
from driftgate.records import Page
from driftgate.store.paging import Paging, page_of, read_page
from driftgate.store.tables import judge_check_scores, judge_checks, results
from driftgate.store.tables.review import JudgeCheckRow, JudgeCheckScoreRow
from driftgate.store.transaction import Transaction
from driftgate.text import counted
from driftgate.traffic.executions import filters, history

_Answer = tuple[int | None, int | None]
"""An execution's number and a result's id, of which one is set."""


def stored(tx: Transaction, agent: str, id: str) -> JudgeCheckRow:
    row = tx.row(judge_checks.select().where(judge_checks.c.agent == agent, judge_checks.c.id == id))
    if row is None:
        raise NotFound(f"{agent} has no judge check {id}.")
    return row


def list_checks(tx: Transaction, agent: str, paging: Paging) -> Page[JudgeCheck]:
    versions.require_agent(tx, agent)
    query = judge_checks.select().where(judge_checks.c.agent == agent)
    return read_page(tx, query, [judge_checks.c.position], paging, _brief)


def report(tx: Transaction, agent: str, id: str) -> CheckReport:
    check = stored(tx, agent, id)
    setup = CheckSetup.model_validate(check.setup)
    answers = _scores(tx, id, judge=0)
    conversations = history.conversations(tx, agent, [row.number for row in answers if row.number is not None])

    judges = []
    if check.status == CheckStatus.DONE:
        first, *others = setup.judges
        judges.append(_judge_report(first, answers, None, conversations, setup.pass_score))
        for place, judge in enumerate(others, 1):
            judges.append(_judge_report(judge, _scores(tx, id, place), answers, conversations, setup.pass_score))

    count = sa.select(sa.func.count()).where(judge_check_scores.c.check_id == id)
    good = sum(row.good for row in answers)
    from_queue = sum(row.weight is not None for row in answers)
    return CheckReport(
        **dict(_brief(check)),
        done=tx.only_value(count.where(judge_check_scores.c.status != ScoreStatus.PENDING)),
        planned=tx.only_value(count),
        good=good,
        bad=len(answers) - good,
        from_queue=from_queue,
        picked_freely=len(answers) - from_queue,
        notes=[
            *_notes_on_labels(answers),
            *_notes_on_conversations(conversations),
            *_notes_on_left_out(LeftOut.model_validate(check.left_out)),
        ],
        judges=judges,
    )


def disagreements(tx: Transaction, agent: str, id: str, paging: Paging) -> Page[Disagreement]:
    """Lists the scores on the wrong side of the pass score, the furthest from it first."""
    setup = CheckSetup.model_validate(stored(tx, agent, id).setup)
    scores = judge_check_scores.c
    is_wrong = (scores.check_id == id) & (scores.good != (scores.score >= setup.pass_score))
    columns = (scores.judge, scores.good, scores.score, scores.reason)

    of_executions = filters.join(sa.select(*columns, filters.ID.label("execution_id")), judge_check_scores)
    of_results = sa.select(*columns, results.c.run_id, results.c.case, results.c.trial)
    of_results = of_results.join_from(judge_check_scores, results)

    found = []
    for query in (of_executions, of_results):
        for row in tx.execute(query.where(is_wrong).order_by(scores.id)):
            found.append(Disagreement.model_validate(row._asdict() | {"judge": setup.judges[row.judge].name}))

    found.sort(key=lambda each: -abs(each.score - setup.pass_score))
    return page_of(found, paging)


def _brief(check: JudgeCheckRow) -> JudgeCheck:
    setup = CheckSetup.model_validate(check.setup)
    return JudgeCheck(
        id=check.id,
        agent=check.agent,
        status=CheckStatus(check.status),
        stop_reason=check.stop_reason,
        pass_score=setup.pass_score,
        judge_names=[judge.name for judge in setup.judges],
        created_by=check.created_by,
        created_at=check.created_at,
        finished_at=check.finished_at,
    )


def _scores(tx: Transaction, id: str, judge: int) -> Sequence[JudgeCheckScoreRow]:
    query = judge_check_scores.select().where(judge_check_scores.c.check_id == id, judge_check_scores.c.judge == judge)
    return tx.rows(query.order_by(judge_check_scores.c.id))


def _judged(rows: Sequence[JudgeCheckScoreRow], conversations: Mapping[int, str]) -> dict[_Answer, Judged]:
    judged = {}
    for row in rows:
        if row.score is not None:
            conversation = None if row.number is None else conversations.get(row.number)
            judged[row.number, row.result_id] = Judged(row.good, row.score, row.weight or 1, conversation)
    return judged


def _judge_report(
    judge: Judge,
    rows: Sequence[JudgeCheckScoreRow],
    of_first: Sequence[JudgeCheckScoreRow] | None,
    conversations: Mapping[int, str],
    pass_score: float,
) -> JudgeReport:
    judged = _judged(rows, conversations)
    return JudgeReport(
        **dict(accuracy(list(judged.values()), pass_score)),
        name=judge.name,
        model=str(judge.model),
        criteria=judge.criteria,
        unscored=len(rows) - len(judged),
        error=next((row.reason for row in rows if row.status == ScoreStatus.ERROR and row.reason), None),
        tokens=sum(row.tokens or 0 for row in rows),
        cost=prices.total(row.cost for row in rows if row.status != ScoreStatus.PENDING),
        against_first=_compare(judged, _judged(of_first, conversations), pass_score) if of_first else None,
    )


def _compare(own: dict[_Answer, Judged], first: dict[_Answer, Judged], pass_score: float) -> Comparison | None:
    """Compares two judges by McNemar's test: where they differ, equally good ones would each be right half the time."""
    shared = [answer for answer in own if answer in first]
    if len(shared) < FEWEST_LABELS:
        return None

    differing = [own[each] for each in shared if own[each].agrees(pass_score) != first[each].agrees(pass_score)]
    wins = [each for each in differing if each.agrees(pass_score)]
    losses = [each for each in differing if not each.agrees(pass_score)]
    among = [own[each] for each in shared]
    low, high = rate(wins, losses, among, fewest=6).interval or (0, 1)  # Five tosses of a coin can prove nothing.

    standing = Standing.UNCLEAR
    if low > 0.5:
        standing = Standing.BETTER
    elif high < 0.5:
        standing = Standing.WORSE
    return Comparison(wins=len(wins), losses=len(losses), standing=standing)


def _notes_on_labels(answers: Sequence[JudgeCheckScoreRow]) -> Iterator[str]:
    good = sum(row.good for row in answers)
    if min(good, len(answers) - good) < FEWEST_OF_A_KIND:
        yield (
            f"There are too few labels for some percentages. Agreement takes {FEWEST_LABELS} labels, and each error "
            f"rate also takes {FEWEST_OF_A_KIND} of its kind."
        )

    from_queue = sum(row.weight is not None for row in answers)
    if from_queue:
        yield f"From the review queue: {counted(from_queue, 'label')}, each weighted by its chance of being offered."
    if from_queue < len(answers):
        yield (
            f"Picked freely: {counted(len(answers) - from_queue, 'label')}. They may not be typical of the traffic, "
            "and the intervals cannot allow for that."
        )

    of_results = sum(row.result_id is not None for row in answers)
    if of_results:
        yield f"From runs: {counted(of_results, 'result')}, scored by the check's criteria and not by those of a case."


def _notes_on_conversations(conversations: Mapping[int, str]) -> Iterator[str]:
    distinct = len(set(conversations.values()))
    if distinct < len(conversations):
        yield (
            f"From {counted(distinct, 'conversation')}: {len(conversations):,} labels. Turns of one conversation tell "
            "less than separate answers, so the intervals are wider."
        )


def _notes_on_left_out(left_out: LeftOut) -> Iterator[str]:
    reasons = (
        (left_out.disputed, "on which members are evenly split"),
        (left_out.without_text, "whose text has expired or is incomplete"),
        (left_out.skipped, "skipped in the queue"),
        (left_out.over_limit, f"labelled before the latest {MOST_ANSWERS:,}"),
    )
    for count, why in reasons:
        if count:
            yield f"Left out: {counted(count, 'answer')} {why}."
