#include <fmt/format.h>

#include "cli/arena/robots.hpp"
#include "cli/arena/screens.hpp"
#include "cli/commands/commands.hpp"
#include "cli/destination.hpp"
#include "cli/findings.hpp"
#include "cli/game_options.hpp"
#include "cli/maze/arguments.hpp"
#include "cli/messages.hpp"
#include "core/unicode.hpp"
#include "storage/files.hpp"
#include "storage/folder_disk.hpp"
#include "storage/text.hpp"
#include "web/listing_text.hpp"
#include "web/page.hpp"

namespace typein::cli {
namespace {

namespace fs = std::filesystem;

// By the kind of attraction.
std::string title_of(const web::Attraction &attraction) {
  constexpr std::array titles{"", "Alpha vs Numeric", "Minotaur", "Sightlines", "10 PRINT", "Robot arena"};
  return titles.at(attraction.index());
}

struct Request {
  fs::path output;
  std::optional<std::string> title;
  Options options;
};

void add_page_options(Command &command, Request &request) {
  command.add_path("-o,--output", "PAGE.html", "Where to write the page; - is standard output", request.output)
      .is_required = true;
  command.add_option("--title", "TEXT", "The page's title (default: the program's name)",
                     [&request](const std::string &text) { request.title = text; });
  add_run_options(command, request.options);
}

web::Runtime runtime() {
  const web::Runtime built_in = web::built_in_runtime();
  if (built_in.module.empty())
    throw UsageError(
        "this build has no export, which needs Emscripten. In Typein's source folder, 'scripts/run export' "
        "gets that through micromamba or conda and builds it in; see docs/sharing.md");
  return built_in;
}

[[noreturn]] void refuse_size(std::string_view what) {
  throw UsageError(fmt::format("{} would take the page past its limit of {} MB", what, web::max_page_size / 1e6));
}

ExitStatus write_page(const std::string &page, const Request &request, std::vector<fs::path> read) {
  read.push_back(request.options.input);
  if (page.size() > web::max_page_size) refuse_size("the program and its files");
  Destination(request.output, read).write(page);
  return ExitStatus::Success;
}

web::Exhibit exhibit_of(web::Attraction attraction, const std::string &title, const Request &request) {
  const Options &options = request.options;
  return {.title = request.title.value_or(title),
          .attraction = std::move(attraction),
          .speed = options.speed,
          .time_limit = options.seconds,
          .seed = options.seed,
          .joystick = options.joystick,
          .script = options.input.empty() ? hosts::InputScript{} : read_script(options.input)};
}

template <typename Settings> ExitStatus export_native(const Choice<Settings> &choice, const Request &request) {
  const web::Exhibit exhibit = exhibit_of(choice.settings, title_of(choice.settings), request);
  return write_page(web::player_page(runtime(), exhibit, {}), request, choice.files);
}

// An earlier page in the folder is no part of the next.
web::Files files_in(const fs::path &folder, const fs::path &output) {
  if (std::error_code ignored; !fs::is_directory(folder, ignored)) throw storage::FileError(folder, "not a folder");
  const storage::FolderDisk disk(folder);
  web::Files files;
  std::int64_t size = 0;
  for (const std::string &name : disk.names()) {
    if (name.ends_with(".html") || storage::is_same_file(disk.path_of(name), output)) continue;
    size += disk.size_of(name).value_or(0);
    if (size > std::int64_t{web::max_page_size}) refuse_size("the files in " + folder.string());
    files[name] = disk.read(name).value_or(Bytes());
  }
  return files;
}

// A program may run although it cannot be listed.
std::string text_on_view(const listing::Input &input) try {
  return web::text_of(input, true).text;
} catch (const BadFile &) {
  return {};
}

ExitStatus export_listing(const std::string &program, const Request &request) {
  const Options &options = request.options;
  const Source source = find_source(program, options);
  print_diagnostics(source.name, source.program.diagnostics);
  if (!source.program.start) {
    print_mends(source);
    return ExitStatus::Failure;
  }
  const listing::Example *const example = source.file.empty() ? find_example(source.name) : nullptr;
  const fs::path name = program == "-" ? "listing" : fs::path(source.name).filename();
  const std::string machine(source.program.machine);
  const listing::Input input{name.native(), example ? storage::bytes_of(example->text) : source.content, machine,
                             storage::decode_text};
  web::Exhibit exhibit = exhibit_of(web::Listing{name, machine, web::content_for_page(input)},
                                    example ? std::string(example->title) : name.stem().string(), request);
  std::vector<fs::path> read{source.file};
  if (!options.disk.empty()) exhibit.files = files_in(options.disk, request.output);
  const ExitStatus status = write_page(web::player_page(runtime(), exhibit, text_on_view(input)), request, read);
  for (const auto &[file, content] : exhibit.files) print_message("the page carries " + file);
  return status;
}

ExitStatus export_playground(const Request &request) {
  const Options &options = request.options;
  if (options.machine || options.seed || options.seconds || options.speed != 1 || options.joystick ||
      !options.input.empty() || !options.disk.empty())
    throw UsageError("--playground takes only -o and --title");
  std::vector<web::Exhibit> games;
  for (const web::Attraction &game : std::initializer_list<web::Attraction>{
           games::sightlines::Settings{}, games::minotaur::Settings{}, games::alpha::Settings{},
           games::maze::StudioSettings{}, choose_fight({}, {}).settings})
    games.push_back({title_of(game), game});
  return write_page(web::playground_page(runtime(), request.title.value_or("Typein"), games), request, {});
}

[[noreturn]] void refuse_name(const std::string &word) {
  Names lines;
  for (const Names &names : {names_of(export_command().commands), names_of(listing::examples())})
    for (const std::string &name : names) lines.push_back("typein export " + name);
  for (const std::string &robot : robot_names()) lines.push_back("typein export arena " + robot);
  throw UsageError(fmt::format("'{}' is not a file, a game or an example{}", word,
                               suggestion(word, lines, "; see 'typein export --help'")));
}

ExitStatus export_files(const std::vector<std::string> &files, const Request &request) {
  if (is_name_of_no_file(files.front()) && !find_example(files.front())) refuse_name(files.front());
  const std::string extension = lower_case(fs::path(files.front()).extension());
  if (extension != ".bot" && extension != ".level" && files.size() == 1) return export_listing(files.front(), request);
  if (request.options.machine || request.options.joystick || !request.options.disk.empty())
    throw UsageError("--machine, --joystick and --disk go with one listing");
  if (extension == ".level" && files.size() == 1) return export_native(choose_level({}, files.front()), request);
  if (!names_robots(files.front()))
    throw UsageError("a page plays one listing; --disk gives it the files that it loads");
  return export_native(choose_fight(files, {}), request);
}

Command native_command(Command command, const auto &add_own_options) {
  const auto request = std::make_shared<Request>();
  const auto choose = add_own_options(command);
  add_page_options(command, *request);
  command.action = [choose, request] { return export_native(choose(), *request); };
  return command;
}

Chooser<games::maze::StudioSettings> add_studio_options(Command &command) {
  const auto request = std::make_shared<PatternRequest>();
  add_pattern_options(command, *request);
  return [request] { return Choice<games::maze::StudioSettings>{settings_for(*request)}; };
}

} // namespace

Command export_command() {
  struct Own : Request {
    std::vector<std::string> files;
    bool is_playground = false;
  };
  const auto request = std::make_shared<Own>();
  Command command{"export", "Write one web page that plays a listing, a game or a fight",
                  "typein export game.bas -o game.html"};
  command.add_operands("FILE", "As for 'typein run'; or a level, or the robots of a fight", request->files)
      .offer([] { return names_of(listing::examples()); })
      .is_required = false;
  command.add_flag("--playground", "A page on which to paste, mend, run and share any listing", request->is_playground);
  add_page_options(command, *request);
  add_listing_options(command, request->options);
  command.add_path("--disk", "DIR", "A folder of files for the listing to load. The page carries them all",
                   request->options.disk);
  command.action = [request] {
    if (request->is_playground != request->files.empty())
      throw UsageError("export takes either a FILE or --playground");
    return request->is_playground ? export_playground(*request) : export_files(request->files, *request);
  };
  command.commands = {
      native_command({"alpha", "Alpha vs Numeric, as a page", "typein export alpha -o alpha.html"}, add_alpha_options),
      native_command({"minotaur", "Minotaur, as a page", "typein export minotaur --campaign -o minotaur.html"},
                     add_minotaur_options),
      native_command({"sightlines", "Sightlines, as a page", "typein export sightlines --level 3 -o sightlines.html"},
                     add_sightlines_options),
      native_command({"maze", "The 10 PRINT studio, as a page", "typein export maze --pattern weave -o maze.html"},
                     add_studio_options),
      native_command({"arena", "A fight, as a page", "typein export arena bloodhound sentry --seed 7 -o fight.html"},
                     add_fight_options),
  };
  return command;
}

} // namespace typein::cli
