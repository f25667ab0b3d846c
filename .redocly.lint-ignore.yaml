# GET and POST take a ticket's id there, and PUT and DELETE a message's.
packages/client/generated/openapi.json:
  no-identical-paths:
    - '#/paths/~1messages~1{id}'
