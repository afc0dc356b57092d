#include "debugger/ui/imgui_layer.hpp"

#if IMGUI_VERSION_NUM >= 18930
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <bit>
#include <utility>

namespace palmkvm {
namespace {

/// Later versions pace their input themselves.
constexpr bool queuesInput = IMGUI_VERSION_NUM >= 18700;

int listCount(const ImDrawData& data) {
#if IMGUI_VERSION_NUM >= 19000
    return data.CmdLists.Size; // CmdListsCount stays 0 from 1.92.9 on
#else
    return data.CmdListsCount;
#endif
}

/// Square and unsmoothed, which is also what a software renderer draws fastest.
void setStyle() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.AntiAliasedLines = style.AntiAliasedFill = false;
    style.WindowBorderSize = style.TabRounding = style.ScrollbarRounding = 0;
    style.IndentSpacing = 10;
    style.Colors[ImGuiCol_WindowBg] = {0.10F, 0.11F, 0.13F, 1};
}

} // namespace

ImGuiLayer::ImGuiLayer(SDL_Window& window, SDL_Renderer& renderer)
    : window_(window), renderer_(renderer) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    setStyle();
    // Only its input half is used, and this is the one way in that every version has.
    ImGui_ImplSDL2_InitForOpenGL(&window, nullptr);
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;

    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    font_ = sdl::own(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                       width, height),
                     "make the debugger's font");
    SDL_UpdateTexture(font_.get(), nullptr, pixels, width * 4);
    SDL_SetTextureBlendMode(font_.get(), SDL_BLENDMODE_BLEND);
    io.Fonts->SetTexID(std::bit_cast<ImTextureID>(font_.get()));
}

ImGuiLayer::~ImGuiLayer() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

float ImGuiLayer::density() const {
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(&window_, &points, nullptr);
    SDL_GetRendererOutputSize(&renderer_, &pixels, nullptr);
    return static_cast<float>(pixels) / static_cast<float>(points);
}

void ImGuiLayer::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYUP) {
        keysUp_.push_back(event);
    } else if (!queuesInput &&
               (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)) {
        const ImVec2 at{static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
        const bool down = event.type == SDL_MOUSEBUTTONDOWN;
        if (event.button.button == SDL_BUTTON_LEFT) {
            mouse_.insert(mouse_.end(), {{at, !down}, {at, down}});
        }
    } else {
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

void ImGuiLayer::begin() {
    ImGui_ImplSDL2_NewFrame();
    if (!mouse_.empty()) {
        ImGui::GetIO().MousePos = mouse_.front().at;
        ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = mouse_.front().down;
        mouse_.pop_front();
    }
    ImGui::NewFrame();
}

void ImGuiLayer::end() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    SDL_RenderSetScale(&renderer_, density(), density());
    for (int i = 0; i < listCount(data); ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4& edges = command.ClipRect;
            const Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                            static_cast<int>(edges.z), static_cast<int>(edges.w)};
            if (clip.empty() || command.ElemCount == 0) {
                continue;
            }
            const SDL_Rect area = sdl::toSdl(clip);
            SDL_RenderSetClipRect(&renderer_, &area);
            const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
            SDL_RenderGeometryRaw(&renderer_, std::bit_cast<SDL_Texture*>(command.GetTexID()),
                                  &first.pos.x, sizeof first,
                                  reinterpret_cast<const SDL_Color*>(&first.col), sizeof first,
                                  &first.uv.x, sizeof first,
                                  list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                                  list.IdxBuffer.Data + command.IdxOffset,
                                  static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
    }
    SDL_RenderSetClipRect(&renderer_, nullptr);
    SDL_RenderSetScale(&renderer_, 1, 1);
    for (const SDL_Event& event : std::exchange(keysUp_, {})) {
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

} // namespace palmkvm
