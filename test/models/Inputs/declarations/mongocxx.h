// The part of mongocxx 4.5 that its model names.
#include <string_view>

namespace bsoncxx::v_noabi::document {
struct view {};
} // namespace bsoncxx::v_noabi::document
namespace bsoncxx::document {
using v_noabi::document::view;
} // namespace bsoncxx::document

namespace mongocxx {
// The names are those of the enclosing namespace where this one is inline.
#ifdef INLINE_NAMESPACE
inline
#endif
    namespace v_noabi {
struct instance {
  instance();
  ~instance();
};
struct collection {
  using Document = bsoncxx::document::view;
  void insert_one(Document);
  void update_one(Document, Document);
  void delete_one(Document);
  void replace_one(Document, Document);
  void find_one_and_delete(Document);
  template <class Writes> void bulk_write(const Writes &);
};
struct database {
  collection operator[](std::string_view) const;
};
struct client {
  database operator[](std::string_view) const &;
};
struct pool {
  struct entry {
    ~entry();
    client &operator*() const &;
  };
  pool();
  ~pool();
  entry acquire();
};
} // namespace v_noabi
namespace v1 {
struct instance {};
struct client {};
struct pool {};
struct collection {
  using Document = bsoncxx::document::view;
  void insert_one(Document);
  void update_one(Document, Document);
  void delete_one(Document);
  void replace_one(Document, Document);
  void find_one_and_delete(Document);
};
} // namespace v1
using v_noabi::instance;
using v_noabi::pool;
} // namespace mongocxx
