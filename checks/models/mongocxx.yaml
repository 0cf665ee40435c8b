# Nothing here can be closed. v_noabi is an inline namespace before 3.10 only.
version: 1
library: mongocxx
twins: [mongocxx::v_noabi, mongocxx]
namespaces: [mongocxx, bsoncxx]

types:
  - {scope: mongocxx::v_noabi, name: [client, pool, instance], kind: client}

calls:
  - scope: mongocxx::v_noabi::collection
    name: [insert_*, update_*, delete_*, replace_one, find_one_and_*, bulk_write]
    role: store
---
# The stable interface, from version 4.5.
version: 1
library: mongocxx

types:
  - {scope: mongocxx::v1, name: [client, pool, instance], kind: client}

calls:
  - {scope: mongocxx::v1::collection, name: [insert_*, update_*, delete_*, replace_one, find_one_and_*], role: store}
