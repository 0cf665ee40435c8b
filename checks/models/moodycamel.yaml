# These queues cannot be closed.
version: 1
library: moodycamel
namespaces: moodycamel

calls:
  - {name: moodycamel::*Queue::enqueue*, role: send}
  - {name: moodycamel::*Queue::try_enqueue*, role: send, refuses: result}
  - {name: moodycamel::*Queue::try_dequeue*, role: receive}
  - {scope: moodycamel::Blocking*Queue, name: [wait_dequeue, wait_dequeue_bulk], role: receive, waits-for-item: true}
  - {name: moodycamel::Blocking*Queue::wait_dequeue*_timed, role: receive, time: last, unit: microseconds}
  - {name: moodycamel::*Queue::size_approx, role: in-flight}
