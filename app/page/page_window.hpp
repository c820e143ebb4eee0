#pragma once

#include <span>
#include <string>

#include "gui/window.hpp"
#include "host/host.hpp"

namespace graze::page {

/// The page's canvas. Its units are device pixels, so that it is sharp at any ratio.
class PageWindow final : public gui::Window {
public:
    /// Throws InputError if there is no WebGL 2.
    explicit PageWindow(Host& host);

    void resize(Vec pixels, double ratio);
    /// For when the browser takes the GL context away. The next frame makes them again.
    static void drop_gl_objects();

    void present(draw::Colour background) override;
    bool take_close_request() override { return false; }
    void set_title(const std::string& title) override;
    void set_full_screen(bool full) override;
    double display_scale() const override { return ratio_; }

private:
    void feed(std::span<const gui::Event> events) override;

    Host& host_;
    std::string pasted_;  ///< ImGui holds on to it.
    Vec size_{800, 600};
    double ratio_ = 1;
    double last_frame_ = 0;
    std::string title_;
    bool full_ = false;
};

}  // namespace graze::page
