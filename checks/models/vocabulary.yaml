# The types that the facts see through, in the standard library and in Boost.
version: 1
library: the C++ library
# Large libraries for data, which projects often copy in.
namespaces: [nlohmann, rapidjson, cxxopts]

types:
  - {name: [std::unique_ptr, boost::scoped_ptr], kind: unique-pointer}
  - {name: [std::shared_ptr, boost::shared_ptr, boost::intrusive_ptr], kind: shared-pointer}
  - {name: [std::weak_ptr, boost::weak_ptr, std::move_iterator], kind: pointer}
  - {name: [std::reverse_iterator, std::ranges::reverse_view], kind: reversed-view}
  - name: [std::span, std::ranges::ref_view, std::ranges::subrange, std::ranges::filter_view,
           std::ranges::elements_view, std::ranges::take_view, std::ranges::drop_view]
    kind: view
  - {name: [std::ranges::filter_view::*terator, std::ranges::elements_view::*terator], kind: pointer}
  # The iterators of libstdc++.
  - name:
      - __gnu_cxx::__normal_iterator
      - __gnu_debug::_Safe_iterator # With _GLIBCXX_DEBUG.
      - std::_Deque_iterator
      - std::_List_iterator
      - std::_List_const_iterator
      - std::_Fwd_list_iterator
      - std::_Fwd_list_const_iterator
      - std::_Rb_tree_iterator
      - std::_Rb_tree_const_iterator
      - std::__detail::_Node_iterator
      - std::__detail::_Node_const_iterator
    kind: pointer
  - {name: [std::reference_wrapper, boost::reference_wrapper], kind: reference-wrapper}
  - {name: [std::function, std::_Bind, std::_Mem_fn, boost::function], kind: function}
  - {name: [std::move_only_function, std::coroutine_handle], kind: function}
  - scope: std
    name: [array, vector, deque, list, forward_list, queue, priority_queue, stack, set, multiset, unordered_set,
           unordered_multiset, initializer_list]
    kind: container
  - {name: boost::circular_buffer, kind: container}
  - {scope: std, name: [map, multimap, unordered_map, unordered_multimap, pair], kind: map}
  - {name: [std::optional, boost::optional, std::expected], kind: optional}
  - {name: [std::atomic, std::atomic_flag, boost::atomics::atomic], kind: atomic}
  - {name: [std::basic_string, std::basic_string_view, boost::basic_string_view], kind: text}
  - {name: [std::chrono::duration, boost::chrono::duration], kind: duration}
  - {name: [std::chrono::time_point, boost::chrono::time_point], kind: instant}

calls:
  - {name: [std::make_unique, std::make_shared, boost::make_unique, boost::make_shared], role: make}
  - {name: [std::bind, std::bind_front, boost::bind], role: bind}
  - scope: [std::chrono::system_clock, std::chrono::steady_clock, boost::chrono::system_clock,
            boost::chrono::steady_clock]
    name: now
    role: now
  - {name: [std::chrono::time_point::max, boost::chrono::time_point::max], role: forever}
