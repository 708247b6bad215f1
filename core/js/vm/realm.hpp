#pragma once

#include "js/vm/atom_table.hpp"
#include "js/vm/vm.hpp"

#include <unordered_map>

namespace loopline::js {

/// What a VM keeps for its whole life: its intrinsics, its globals and the things that it uses all the time.
/// Only the VM's own files use it.
struct Realm final : RootSource {
  explicit Realm(VM& vm) : RootSource(vm.heap), vm(vm) {}
  /// Makes the few objects that every program needs.
  void initialize();
  void scan(Marker& marker) override;

  VM& vm;
  AtomTable atoms;
  std::unordered_map<const void*, Value> slots; ///< Intrinsics, under their descriptions, among others.
  std::array<Symbol*, std::size(well_known_names)> symbols{};
  std::array<String*, 256> characters{};
  String* empty_string = nullptr;

  Object* global = nullptr;
  Object* global_lexicals = nullptr;  ///< The let, const and class of scripts; the hole until initialized.
  Object* string_prototype = nullptr; ///< Null until a string's property has been read.

  Shape* null_prototype_roots = nullptr; ///< Stands in for the shape of null.
  Shape* object_shape = nullptr;
  Shape* array_shape = nullptr;
  Shape* closure_shape = nullptr;
  Shape* native_function_shape = nullptr;
  Shape* promise_shape = nullptr;
  Shape* iterator_result_shape = nullptr;

  std::uint32_t last_shape_id = 0;
  /// Goes up whenever the shape of any prototype changes.
  std::uint32_t prototype_epoch = 0;
  std::uint32_t last_async_module = 0;
};

} // namespace loopline::js
