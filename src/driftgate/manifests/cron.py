"""A schedule, as a cron expression in UTC."""

from datetime import UTC, datetime
from typing import Annotated

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator

from driftgate.manifests.fields import Text

_ADVICE = 'Write the minute, hour, day, month and weekday, as in "0 6 * * *" for 06:00 UTC every day'


def next_time(schedule: str, after: datetime) -> datetime:
    """Returns the first time after `after` that a schedule names."""
    return next(CronSim(schedule, after.astimezone(UTC)))


def _check_cron(schedule: str) -> str:
    # The library would also take a sixth field, for seconds.
    if len(schedule.split()) != 5:
        raise ValueError(f"must have five fields. {_ADVICE}")

    try:
        next_time(schedule, datetime.now(UTC))
    except CronSimError as error:
        raise ValueError(f"is not a cron expression ({str(error).lower()}). {_ADVICE}") from None
    except StopIteration:
        raise ValueError("names a time that never comes") from None
    return schedule


Cron = Annotated[Text, AfterValidator(_check_cron)]
