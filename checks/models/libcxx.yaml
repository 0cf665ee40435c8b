# What LLVM's libc++ names differently from libstdc++.
version: 1
library: the C++ library

types:
  - scope: std
    name: [__wrap_iter, __bounded_iter, __deque_iterator, __list_iterator, __list_const_iterator,
           __forward_list_iterator, __forward_list_const_iterator, __tree_iterator, __tree_const_iterator,
           __map_iterator, __map_const_iterator, __hash_iterator, __hash_const_iterator,
           __hash_map_iterator, __hash_map_const_iterator]
    kind: pointer
  - {scope: std, name: [__bind, __bind_r, __mem_fn], kind: function}
