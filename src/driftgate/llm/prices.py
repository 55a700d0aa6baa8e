"""What model calls cost in US dollars, from a price list that ships with the package."""

from collections.abc import Iterable
from functools import lru_cache

from driftgate.llm.client import Call
from driftgate.manifests.models import Provider

_PRICE_LISTS = {Provider.OPENAI: "openai", Provider.ANTHROPIC: "anthropic", Provider.BEDROCK: "aws"}


@lru_cache(maxsize=4096)
def price(call: Call) -> float | None:
    """None when the model or its usage is unknown."""
    import genai_prices  # A quarter of a second, which start-up does not need to spend.

    if call.usage is None or call.model is None:
        return None
    usage = genai_prices.Usage(
        input_tokens=call.usage.input,
        output_tokens=call.usage.output,
        cache_read_tokens=call.usage.cache_read,
        cache_write_tokens=call.usage.cache_write,
    )
    # On Bedrock only the requested id names the region's price; elsewhere the reported name sees through an alias.
    names = (call.model.name, call.reported_model)
    for name in names if call.model.provider is Provider.BEDROCK else reversed(names):
        try:
            return float(
                genai_prices.calc_price(usage, name, provider_id=_PRICE_LISTS[call.model.provider]).total_price
            )
        except (LookupError, ValueError):
            continue
    return None


def total(prices: Iterable[float | None]) -> float | None:
    """One unknown price makes the total unknown."""
    known = 0.0
    for one in prices:
        if one is None:
            return None
        known += one
    return known
