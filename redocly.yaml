telemetry: off
extends:
  - recommended-strict
rules:
  # The licence is the install's, and no part of its API.
  info-license: off
  # Every refusal has the one shape that `default` gives.
  operation-4xx-response: off
  # Programs rely on paths such as /tickets/u/{uuid}. The router tries fixed words first.
  no-ambiguous-paths: off
