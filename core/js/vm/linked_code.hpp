#pragma once

#include "js/vm/script.hpp"

namespace loopline::js {

/// What one property instruction found for the last two shapes that it saw.
struct InlineCache {
  struct Entry {
    std::uint32_t shape_id = 0;
    std::uint32_t slot = 0;
    /// While the shape and `Realm::prototype_epoch` are unchanged, the cells below are alive, so they are not scanned.
    std::uint32_t epoch = 0;
    Object* holder = nullptr;   ///< The prototype that has the property; null for an own property.
    Shape* successor = nullptr; ///< For a store that adds the property.
  };

  void remember(const Entry& entry) {
    if (first.shape_id != entry.shape_id) second = first;
    first = entry;
  }
  [[nodiscard]] const Entry* find(std::uint32_t shape_id) const {
    if (first.shape_id == shape_id) [[likely]]
      return &first;
    return second.shape_id == shape_id ? &second : nullptr;
  }

  Entry first;
  Entry second;
};

/// A Code with what it needs in one VM: its constants as values, and its caches. They are made on the first call.
class LinkedCode final : public Cell {
public:
  LinkedCode(const Code& code, Script* script);

  Result<void> link(VM& vm);
  /// The linked form of an entry of Code::functions.
  LinkedCode* function(VM& vm, std::uint32_t index);
  /// https://tc39.es/ecma262/#sec-gettemplateobject
  Result<Object*> template_object(VM& vm, std::uint32_t index);
  void scan(Marker& marker) override;

  bool is_linked = false;
  /// Linked, and a call needs nothing but its registers.
  bool is_plain = false;
  // Copies from the code, to spare each call a load.
  const std::uint32_t parameter_count;
  const std::uint32_t register_count;
  const std::uint32_t work;
  const std::int32_t* const words;

  const Code& code;
  Script* const script;
  std::vector<Value> constants;
  std::vector<InlineCache> caches;

private:
  std::vector<LinkedCode*> functions_;
  std::vector<Object*> templates_;
};

/// Whether the code is a class, which only `new` may call.
inline bool is_class(const Code& code) {
  return code.kind == CodeKind::BaseConstructor || code.kind == CodeKind::DerivedConstructor;
}

} // namespace loopline::js
