// RUN: %faulty
// RUN: %repaired

#include "Inputs/serve.h"
#include <librdkafka/rdkafka.h>

int main() {
  Service Orders;
  char Error[256];
  rd_kafka_t *Producer =
      rd_kafka_new(RD_KAFKA_PRODUCER, rd_kafka_conf_new(), Error, sizeof Error);
  rd_kafka_topic_t *Topic = rd_kafka_topic_new(Producer, "orders", nullptr);
  Orders.start([&](std::string Order) {
    rd_kafka_produce(Topic, RD_KAFKA_PARTITION_UA, RD_KAFKA_MSG_F_COPY,
                     Order.data(), Order.size(), nullptr, 0, nullptr);
  });
  Orders.awaitTermination();
  Orders.drain();
#ifdef REPAIRED
  rd_kafka_flush(Producer, 5000);
#endif
  rd_kafka_topic_destroy(Topic);
  rd_kafka_destroy(Producer);
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}rd_kafka_flush{{.*}}[shutdown-undrained-worker]
}

// VERDICT: verified
