"""Telling people what waits for them: in the app, by mail, and in the club's channel.

`news` and `reminders` make drafts, `drafts.store` files them in the change's own transaction,
and `outbox` later hands them to `mail` or `webhooks`.
"""
