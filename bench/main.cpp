#include <iostream>

#include "app/desktop/window.hpp"
#include "bench.hpp"

namespace bench {

store::Installed built_in_content() {
  return store::install(store::find_built_in_content(), {}, {});
}

std::unique_ptr<const app::Collection> load_collection(const std::vector<content::File>& changes) {
  store::Installed installed = built_in_content();
  const core::Problems problems = installed.library.add({"bench", changes});
  if (!problems.empty()) throw core::Error(problems);
  return app::Collection::load(installed, platform::program_folder());
}

}  // namespace bench

int main(int argc, char** argv) try {
  if (argc == 2 && argv[1] == bench::launch_argument) {
    const auto collection = bench::load_collection();
    app::Window window(*collection, store::DataFolder::scratch(), 1280, 720);
    window.frame(0);
    return 0;
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "duskwheel-bench: " << error.what() << '\n';
  return 1;
}
