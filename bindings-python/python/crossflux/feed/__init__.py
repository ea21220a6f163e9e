"""Named streams that can be replayed, between threads, processes and machines."""

from ._feed import Feed
from ._types import FeedInfo, Message, SubscriptionInfo

__all__ = ["Feed", "FeedInfo", "Message", "SubscriptionInfo"]
