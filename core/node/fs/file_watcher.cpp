#include "node/fs/file_watcher.hpp"

#include "node/environment.hpp"
#include "node/handles/watcher.hpp"
#include "sim/path.hpp"

#include <algorithm>
#include <utility>

namespace loopline::node {

namespace {

using InodePtr = std::shared_ptr<sim::Inode>;

constexpr std::string_view resource_name = "FSEventWrap";

class FileWatcher final : public Watcher {
public:
  FileWatcher(Environment& environment, InodePtr inode, std::string_view path, Value listener)
      : Watcher(environment, sim::HandleKind::Descriptor, listener), inode_(std::move(inode)),
        name_(sim::base_name(path)) {
    resource = node::resource_name;
    show("fs.watch", name_, trace::Holder::Request, trace::Message::Usual);
    set_state(true, true);
  }

  void release() override {}

  /// Notes what is there before a call.
  void look() {
    entries_ = inode_->entries;
    links_ = inode_->links;
  }

  /// Reports the names that have gone and come since then, and `touched` if it is watched.
  void compare(const InodePtr& touched, const sim::Instant& time) {
    const auto holds = [](const auto& entries, const auto& entry) {
      const auto found = entries.find(entry.first);
      return found != entries.end() && found->second == entry.second;
    };
    for (const auto& entry : entries_) {
      if (entry.second && !holds(inode_->entries, entry)) report("rename", entry.first, time);
    }
    for (const auto& entry : inode_->entries) {
      if (entry.second && !holds(entries_, entry)) report("rename", entry.first, time);
      if (entry.second && entry.second == touched) report("change", entry.first, time);
    }
    if (touched == inode_ || (inode_->kind == sim::FileKind::File && inode_->links != links_)) {
      report("change", name_, time);
    }
    if (inode_->links == 0 && links_ > 0) {
      // The file is deleted, and then the watch is.
      report("rename", name_, time);
      post("rename", name_, time);
    }
    entries_.clear();
  }

private:
  void update(const sim::Instant& /*now*/) override { set_state(true, is_referenced_); }

  /// The kernel drops an event that equals the last unread one.
  void report(std::string_view event, const std::string& name, const sim::Instant& time) {
    const bool is_repeat = !handle_->events.empty() && last_ == std::pair(event, name);
    if (!is_repeat || event == "rename") post(event, name, time);
  }

  void post(std::string_view event, const std::string& name, const sim::Instant& time) {
    last_ = {event, name};
    const trace::CallbackId id = announce(trace::Place::Poll, {}, event);
    auto callback = std::make_shared<NativeCallback>([this, id, event, name] {
      return tell(id, trace::Place::Poll, event, [name](VM& vm) -> Result<Value> { return vm.string(name); });
    });
    callback->id = id;
    handle_->post(time, std::move(callback));
  }

  InodePtr inode_;
  std::string name_;
  decltype(sim::Inode::entries) entries_;
  std::uint32_t links_ = 0;
  std::pair<std::string_view, std::string> last_;
};

/// The file whose content or attributes a call changes, if it succeeds.
InodePtr touched_by(std::string_view name, FileCall& call) {
  const auto at = [&](std::size_t index) { return call.files.find(call.paths[index]).value_or(nullptr); };
  if (name == "chmod" || name == "utimes") return at(0);
  if (name == "copyFile") return at(1);
  if (name == "open") return (static_cast<int>(call.numbers[0]) & sim::open_flags::truncate) != 0 ? at(0) : nullptr;
  if (name == "write" ? call.bytes.empty() : name != "ftruncate" && name != "fchmod" && name != "futimes") return {};
  const auto file = call.process.open_files.find(static_cast<int>(call.numbers[0]));
  return file != call.process.open_files.end() ? file->second.inode : nullptr;
}

} // namespace

bool watches_files(const Environment& environment) {
  return std::ranges::any_of(environment.watchers->open,
                             [](const auto& entry) { return entry.second->resource == resource_name; });
}

Result<Value> watch_path(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  const std::string path = sim::resolve_path(environment.process->cwd, TRY(js::to_text(vm, arguments[0])));
  const sim::FileResult<InodePtr> inode = environment.session.files.find(path);
  if (!inode) return vm.string(inode.error());
  // Entries come from the embedder on demand, which must not look like their creation.
  if ((*inode)->kind == sim::FileKind::Directory) std::ignore = environment.session.files.list(path);
  return Value::integer(
      environment.watchers->add(std::make_shared<FileWatcher>(environment, *inode, path, arguments[1])));
}

sim::FileResult<FileValue> perform_watched(Environment& environment, const SystemCall& kind, FileCall& call,
                                           const sim::Instant& time) {
  std::vector<FileWatcher*> watchers;
  for (const auto& [number, watcher] : environment.watchers->open) {
    if (watcher->resource == resource_name) watchers.push_back(static_cast<FileWatcher*>(watcher.get()));
  }

  std::ranges::for_each(watchers, &FileWatcher::look);
  InodePtr touched = touched_by(kind.name, call);
  sim::FileResult<FileValue> outcome = kind.perform(call);
  if (kind.name == std::string_view("copyFile")) touched = touched_by(kind.name, call);
  for (FileWatcher* watcher : watchers)
    watcher->compare(outcome ? touched : nullptr, time);
  return outcome;
}

} // namespace loopline::node
