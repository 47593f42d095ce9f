# The settings of nostr-relay. scripts/relay fills in the address and the port.

relay_name: Quadrille live mode
gunicorn:
  host: "ADDRESS"
  port: PORT
  loglevel: warning
  ws_max_size: 70000
  # Ciphertext does not compress.
  ws_per_message_deflate: false

storage:
  sqlalchemy.url: sqlite+aiosqlite:///records.sqlite3
  validators:
    - nostr_relay.validators.is_not_too_large
    - nostr_relay.validators.is_certain_kind
    - nostr_relay.validators.is_recent
    - nostr_relay.validators.is_signed

valid_kinds: [30078]
max_event_size: 65536
oldest_event: 86400
subscription_limit: 12
max_limit: 2000
# A viewer only listens, perhaps for a whole day.
message_timeout: 86400

# A hall's phones may all share one address, so a burst of a thousand must pass.
rate_limits:
  ip:
    ACCEPT: 2000/minute
    REQ: 10000/minute
    EVENT: 200/second,3000/minute

logging:
  version: 1
  handlers:
    console:
      class: logging.StreamHandler
  root:
    level: WARNING
    handlers: [console]
